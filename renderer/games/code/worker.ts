import { answerWith } from "../../engine/thinker";
import { bestGuess } from "./rules/hint";

answerWith(bestGuess);
