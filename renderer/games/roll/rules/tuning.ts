// In cells, seconds and degrees. Replays rest on these, so a change is a new rules version.

export const stepsPerSecond = 120;
export const stepMs = 1000 / stepsPerSecond;

export const ballRadius = 0.36;
export const pullPerDegree = 1;
export const steepestTilt = 20;
/** The share of its speed that the ball loses in a second. */
export const drag = { floor: 0.8, mud: 5 };
export const windPull = 4;
/** Less than the ball's radius in a step, so that nothing passes through a wall. */
export const topSpeed = 24;
/** With no pull, a ball slower than this stops. */
export const crawl = 0.03;
/** The share of its speed into a wall that the ball keeps. */
export const bounce = 0.3;

/** How near the centres must come. */
export const reach = { pit: 0.42, flag: 0.5, burrow: 0.45, prize: 0.6 };
export const rim = { radius: 0.62, pull: 3 };
export const fallSteps = 96;
