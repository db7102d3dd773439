/** The pose in which the right and the near edge, as seen on screen, are lowered by these degrees. */
export function downhillOf(right, down, screenAngle = 0) {
  const [across, along, angle] = [right, down, screenAngle].map((degrees) => (degrees * Math.PI) / 180);
  const x = Math.sin(across) * Math.cos(angle) - Math.sin(along) * Math.sin(angle);
  const y = -Math.sin(across) * Math.sin(angle) - Math.sin(along) * Math.cos(angle);
  return [x, y, -Math.sqrt(1 - x * x - y * y)];
}
