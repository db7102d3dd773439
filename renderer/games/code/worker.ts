import { expose } from "comlink";
import { bestGuess } from "./rules/hint";

const jobs = { bestGuess };

export type CodeJobs = typeof jobs;

expose(jobs);
