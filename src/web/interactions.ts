import type { Client, Description, Item, Thing } from '../client/index.ts';
import { type AskFields, type Choice, choicesInPack, choicesInView } from './choices.ts';
import type { Menu } from './panels/menu.ts';
import { requestForm } from './panels/request-form.ts';
import { costOf, money } from './prices.ts';
import { countedName } from './wording.ts';

const MOST_IN_MENU = 5;

interface Helpers {
  readonly menu: Menu;
  inspect(thing: Description): void;
  /** Starts a line for the player to finish. */
  draft(text: string): void;
  /** Shows what is waiting to be used on something, or that nothing is. */
  showAim(item: Item | undefined): void;
}

const flattened = (items: readonly Item[]): Item[] =>
  items.flatMap((item) => [item, ...flattened(item.contents)]);

/** What the player does to things, whether on the canvas or in a list. */
export class Interactions {
  private aimed: Item | undefined;

  constructor(
    readonly me: Client,
    private readonly helpers: Helpers,
  ) {}

  /** A thing as it is now, in view or carried. */
  find(id: number): Thing | Item | undefined {
    const { me } = this;
    const items = flattened([...me.inventory(), ...(me.modal?.contents ?? [])]);
    return [me.self, ...items, ...me.things({ scenery: true })].find((thing) => thing.id === id);
  }

  /** The next thing that is clicked has this item used on it. */
  aim(item: Item | undefined): void {
    this.aimed = item;
    this.helpers.showAim(item);
  }

  hint(thing: Thing): string {
    if (this.aimed) return `Use ${this.aimed.name} on ${thing.name}`;
    if (thing.traits.player) return thing.name;
    const [{ label }] = this.choicesFor(thing);
    const cost = costOf(thing, thing.amount);
    return `${label.replace(/…$/, '')} ${countedName(thing)}${cost === undefined ? '' : ` · costs ${money(this.me, cost)}`}`;
  }

  /** Does the likeliest thing. With another player or one's own things there is no telling, so it asks. */
  act({ id }: Description, at: MouseEvent | Element): void {
    const thing = this.find(id);
    if (thing && this.aimed) this.me.use(this.aimed, thing);
    else if (thing && 'x' in thing && !thing.traits.player) this.choicesFor(thing, at)[0].run();
    else if (thing) this.offerMenu([thing], at);
    this.aim(undefined);
  }

  offerMenu(things: readonly Description[], at: MouseEvent | Element): void {
    const present = things.slice(0, MOST_IN_MENU).flatMap(({ id }) => this.find(id) ?? []);
    this.helpers.menu.open(
      present.map((thing) => ({ title: thing.name, amount: thing.amount, choices: this.choicesFor(thing) })),
      at,
    );
  }

  /** `at` is where a form opens, if not where the menu was. */
  private choicesFor(thing: Thing | Item, at?: MouseEvent | Element): Choice[] {
    const { me, helpers } = this;
    const ask: AskFields = (request, target) =>
      helpers.menu.ask(
        requestForm(me, request, target.name, (values) => me.request(request.name, values, target)),
        at,
      );
    const inspect = { label: 'Inspect', run: () => helpers.inspect(thing) };
    if (!('x' in thing))
      return [...choicesInPack(me, thing, ask), { label: 'Use on…', run: () => this.aim(thing) }, inspect];
    const social = [
      { label: 'Message', run: () => helpers.draft(`pm ${thing.name} `) },
      { label: 'Add friend', run: () => me.addFriend(thing.name) },
      { label: 'Ignore', run: () => me.addIgnore(thing.name) },
    ];
    return [
      ...choicesInView(me, thing, ask),
      ...(thing.traits.player && thing.id !== me.self.id ? social : []),
      inspect,
    ];
  }
}
