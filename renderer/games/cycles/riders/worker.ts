import { expose } from "comlink";
import type { Question } from "./computer-riders";
import { decide } from "./decide";
import type { Plan } from "./plan";
import { skills } from "./skills";

const jobs = {
  plan({ round, seat, level, thinkMs }: Question): Plan {
    const deadline = performance.now() + thinkMs;
    return decide(round, seat, skills[level], () => performance.now() > deadline);
  },
};

export type RiderJobs = typeof jobs;

expose(jobs);
