import { answerWith } from "../../../engine/thinker";
import type { Question } from "./computer-riders";
import { decide } from "./decide";
import { skills } from "./skills";

answerWith(({ round, seat, level, thinkMs }: Question) => {
  const deadline = performance.now() + thinkMs;
  return decide(round, seat, skills[level], () => performance.now() > deadline);
});
