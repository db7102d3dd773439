import { expose } from "comlink";
import { riderJobs } from "./jobs";

expose(riderJobs);
