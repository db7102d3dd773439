/** Open ground is worth more than corridors, so while the riders can meet, a cell counts mostly by its open sides. */
export const worth = { cell: 2, side: 7, step: 16, openCell: 30, certainty: 550 };
/** A lead of this many cells outweighs the error of the estimate. */
export const safeLead = 5;

/** The value of being walled off from the rival, with room for this many cells more. */
export function worthApart(lead: number): number {
  return lead * worth.openCell + Math.max(-safeLead, Math.min(safeLead, lead)) * worth.certainty;
}

/** What the search asks of an evaluation. Positive is good for the first rider. Both riders' cells must be walls. */
export interface Judge {
  readonly seesChambers: boolean;
  /** Outside the window a bound will do. */
  judge(me: number, rival: number, floor: number, ceiling: number): number;
  /** How many more cells the first rider could fill, or undefined if the two can still meet. */
  leadIfApart(me: number, rival: number): number | undefined;
}
