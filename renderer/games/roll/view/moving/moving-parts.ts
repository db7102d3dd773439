import { type Area, grown, isIn } from "../../../../engine/drawing/areas";
import { type Easel, shapeOf } from "../../../../engine/drawing/easel";
import { clamp } from "../../../../engine/drawing/motion";
import type { Point } from "../../../../engine/drawing/paint";
import { at } from "../../../../engine/rules/lists";
import { cellsOf, tile } from "../../../../levels/board/board";
import type { Ground } from "../../rules/ground";
import type { Run, RunEvent } from "../../rules/run";
import { hoglets, ownCoat } from "../balls/ball-look";
import type { CourseView } from "../course-view";
import type { Look } from "../looks/look";
import { lifted, type Outlook } from "../outlook";
import { tileViews } from "../toys/list";
import { type Frame, layers, type Moment, type Pose } from "./frame";
import { Hedgehog } from "./hedgehog";
import { drawSplashes } from "./weather";

/** The speed into a wall, in cells a second, of the hardest knock. */
const hardestKnock = 10;

export const strengthOf = ({ speed }: { speed: number }): number => clamp(speed / hardestKnock);

/** Everything on a course that moves or changes. It draws on any easel: in play, in the editor and in a picture. */
export class MovingParts {
  private readonly drawers: { seenAt: Point; reach: number; draw(frame: Frame): void }[];
  private readonly hedgehogs: Hedgehog[];
  private readonly eventTimes = new Map<number, number>();
  private ageMs = 0;

  /** Without `isLively`, nothing moves that the rules do not move. */
  constructor(
    private readonly ground: Ground,
    private readonly view: CourseView,
    private readonly look: Look,
    private readonly isLively: boolean,
    ball = ownCoat,
  ) {
    this.drawers = tileViews.flatMap((each) =>
      Array.from(each.tiles)
        .flatMap((symbol) => cellsOf(ground.board, symbol))
        .flatMap((cell) => {
          const draw = each.drawerOn?.(ground, cell);
          return draw ? { seenAt: view.placeOf(ground.centreOf(cell)), reach: each.reach ?? 2, draw } : [];
        }),
    );
    this.hedgehogs = cellsOf(ground.board, tile.start).map(
      (_, index) =>
        new Hedgehog(
          view,
          index === 0 ? ball : at(hoglets, (index - 1) % hoglets.length),
          index === 0 && ball === ownCoat,
        ),
    );
  }

  /** Takes the events of one step. */
  react(run: Run): void {
    for (const event of run.events) {
      if ("cell" in event) this.eventTimes.set(event.cell, this.ageMs);
      this.answer(event, run);
    }
  }

  advance({ bodies }: Moment, deltaMs: number): void {
    this.ageMs += deltaMs;
    this.hedgehogs.forEach((hedgehog, index) => hedgehog.advance(at(bodies, index), deltaMs));
  }

  /** `drawGhosts` draws between the toys and the hedgehogs. */
  draw(
    easel: Easel,
    moment: Moment,
    outlook: Outlook,
    area: Area,
    drawGhosts?: (frame: Frame) => void,
  ): void {
    const { view, ground, hedgehogs } = this;
    const draw: Frame["draw"] = (art, place, pose = {}) => {
      const [x, y] = lifted(outlook, view.placeOf(place), pose.height ?? 0);
      const [right = 0, down = 0] = pose.nudge ?? [];
      if (!isIn(grown(area, art.width / 100), [x, y]) || pose.alpha === 0) return;
      const turn = pose.turn === undefined ? 0 : pose.turn + (view.quarters * Math.PI) / 2;
      const shape = pose.shape ?? shapeOf(turn, pose.scale, pose.scaleY);
      easel(art, {
        x: x + right,
        y: y + down,
        shape,
        alpha: pose.alpha ?? 1,
        layer: layers[pose.layer ?? "floor"],
      });
    };
    const frame: Frame = {
      ...moment,
      look: this.look,
      timeMs: this.isLively ? this.ageMs : 0,
      msSince: (cell) => this.ageMs - (this.eventTimes.get(cell) ?? -Infinity),
      draw,
      shadow: (art, place, { height = 1, ...pose }: Pose = {}) =>
        draw(art, place, { ...pose, nudge: [outlook.shadow.x * height, outlook.shadow.y * height] }),
    };
    for (const drawer of this.drawers) if (isIn(grown(area, drawer.reach), drawer.seenAt)) drawer.draw(frame);
    drawSplashes(frame);
    drawGhosts?.(frame);
    hedgehogs.forEach((hedgehog, index) => {
      const flag = ground.centreOf(ground.flag);
      const aside = view.toBoard({ x: (index - (hedgehogs.length - 1) / 2) * 0.62, y: 0.2 });
      hedgehog.draw(at(moment.bodies, index), frame, { x: flag.x + aside.x, y: flag.y + aside.y });
    });
  }

  private answer(event: RunEvent, run: Run): void {
    const hedgehog = this.hedgehogs[event.body ?? 0];
    if (event.kind === "knock" || event.kind === "clack")
      hedgehog?.squash(event.normal, Math.sqrt(strengthOf(event)));
    else if (event.kind === "burrow" || event.kind === "return") hedgehog?.popUp();
    else if (event.kind === "land") hedgehog?.squash(this.view.toBoard({ x: 0, y: 1 }), 0.5);
    else if (event.kind === "toy" && event.body !== undefined)
      hedgehog?.squash(at(run.physics.bodiesOf(run), event.body).velocity, 0.4);
  }
}
