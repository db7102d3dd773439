export const tiltVectors = [
  ["flat", 0, "", [0, 0, -1000], [0, 0], [0, 0]],
  ["right edge down", 0, "", [174, 0, -985], [0, 10], [10, 0]],
  ["far edge down", 0, "", [0, 174, -985], [-10, 0], [0, -10]],
  ["left edge a little down", 0, "", [-70, 0, -998], [0, -4], [-4, 0]],
  ["right edge down", 90, "", [0, -174, -985], [10, 0], [10, 0]],
  ["right edge down", 270, "", [0, 174, -985], [-10, 0], [10, 0]],
  ["near edge down", 180, "", [0, 174, -985], [-10, 0], [0, 10]],
  ["right edge down, turned chip", 0, "0, 1, 0; -1, 0, 0; 0, 0, 1", [0, 174, -985], [0, 10], [10, 0]],
  ["near edge down, mirrored chip", 90, "0, -1, 0; -1, 0, 0; 0, 0, 1", [0, 174, -985], [0, -10], [0, 10]],
  ["almost upright", 0, "", [-17, -1000, -3], [89, -80], [-1, 89]],
].map(([pose, angle, matrix, raw, orientation, tilt]) => ({ pose, angle, matrix, raw, orientation, tilt }));
