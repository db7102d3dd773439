import { useEffect, useState } from "preact/hooks";
import { localDate } from "../../engine/results/daily-history";

const checkEveryMs = 2000;

/** The local date. It is looked up again and again, since sleep or a flight can outrun any timer set for midnight. */
export function useToday(): string {
  const [today, setToday] = useState(() => localDate(new Date()));
  useEffect(() => {
    const timer = setInterval(() => setToday(localDate(new Date())), checkEveryMs);
    return () => clearInterval(timer);
  }, []);
  return today;
}
