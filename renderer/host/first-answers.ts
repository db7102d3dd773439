import type { Bridge, FirstAnswers, Payload, Reply } from "../../electron/contract";

/** A bridge that answers from what came with the page where it can. Saves change, so each owner's serve only once. */
export function withFirstAnswers(bridge: Bridge): Bridge {
  const element = document.querySelector("#first-answers");
  if (!element) return bridge;
  const { languages, saves } = JSON.parse(element.textContent) as FirstAnswers;
  element.remove();
  const takeSaves = ({ owner }: Payload<"readSaves">): Reply<"readSaves"> | undefined => {
    const own = saves[owner];
    delete saves[owner];
    return own;
  };
  return {
    ...bridge,
    async request(name, payload) {
      const known =
        name === "readSaves" ? takeSaves(payload as Payload<"readSaves">) : name === "languages" && languages;
      return (known as Reply<typeof name>) || bridge.request(name, payload);
    },
  };
}
