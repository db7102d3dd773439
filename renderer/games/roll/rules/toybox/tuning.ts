// Rules 2, in cells, seconds and degrees. Replays rest on these and on each toy's own numbers.

/** The share of its speed that a ball loses in a second. */
export const drag = { floor: 0.7, mud: 5 };
/** The tilt that the steepest ground is worth. It is less than the keys give, so they can always climb. */
export const steepestSlope = 8;

/** By the sine of the angle at which a ball meets a wall: below `fully` it follows the wall, and above `never` it bounces. */
export const glancing = { fully: 0.35, never: 0.65 };
/** Slower than this into a wall, a ball rests on it. */
export const restingSpeed = 0.5;
/** The share of the speed between two loose bodies that they keep. */
export const clack = 0.7;

/** A pinched body hops over what holds it. If it has to hop again and again, it counts as fallen. */
export const hop = { steps: 36, most: 3 };
export const mostHoglets = 3;

/** A hedgehog need only touch the flag's mat. Any more would reach through a corner where two walls meet. */
export const flagReach = 0.98;
