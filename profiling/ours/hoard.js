import { mustMove } from '../../dist/world/containment/move.js';
import { spawn } from '../../dist/world/containment/transfer.js';
import { removeComponent, setValues } from '../../dist/world/values/values.js';
import { closeWindow } from '../../dist/world/windows/windows.js';
import { FIELD, hoardFiles } from '../zones.js';
import { Rig } from './rig.js';

const HOME = { location: FIELD, x: 20, y: 20 };
const ONLOOKERS = 10;
/** Each is full. */
const SACKS = 20;
/** Left free in the pack, in the chest and on the tile, so that gets, puts and drops are carried out. */
const ROOM = 60;

/** One player who carries all that the limits allow, among as many piles, on a map, in a room or in a shop, with onlookers. */
export class Hoard {
  #things = [];

  constructor(place) {
    this.isMap = place === 'map';
    this.isShop = place === 'shop';
    this.rig = new Rig(hoardFiles(place));
    this.rig.logIn(1 + ONLOOKERS, (player) => this.#spotOf(player), { guest: false });
    const { world } = this.rig;
    const { thingsCarried, pilesOnTile } = world.limits;
    const tile = (dx, dy) => ({
      into: world.locationsByKey.get(FIELD).entity,
      ...(this.isMap && { x: HOME.x + dx, y: HOME.y + dy }),
    });

    const chest = this.#add('CHEST', tile(0, 0));
    const pack = { into: this.rig.entityOf(0) };
    this.#add('BAG', pack);
    this.#fill(pack, thingsCarried - ROOM);
    this.#fill({ into: chest }, thingsCarried - ROOM);
    this.#fill(tile(0, 0), pilesOnTile - ROOM - SACKS);
    for (let sacks = 0; sacks < SACKS; sacks++) {
      const sack = this.#add('SACK', tile(0, 0));
      for (let keys = 1; keys < thingsCarried; keys++) this.#make('KEY', { into: sack });
    }
    if (this.isMap) for (const dx of [1, 2]) this.#fill(tile(dx, 0), pilesOnTile + ROOM / 2);
    this.rig.tick();
  }

  get #controller() {
    return this.rig.game.engine.controllers.bySlot[0];
  }

  get words() {
    return [...this.rig.game.vocabulary.byWord.keys()];
  }

  get isBusy() {
    return this.#controller?.isBusy;
  }

  type(text, player = 0) {
    this.rig.request(player, { verb: 'command', text });
  }

  /** Stops the player, and puts everything back where it began. */
  restore() {
    const { world } = this.rig;
    const { Locate, Holding } = world.components;
    if (!this.#controller) this.#logBackIn();
    const { player } = this.#controller;
    const { x, y } = this.#spotOf(0);
    this.#controller.stop();
    closeWindow(world, player, 'closed');
    player.quietAtMs = 0;
    mustMove(world, player.entity, { into: world.locationsByKey.get(FIELD).entity, x, y });
    for (const each of this.#things) {
      const into = world.entities.find(each.holder);
      const thing = world.entities.find(each.id);
      if (thing === 0) each.id = world.components.Thing.id[this.#make(each.ref, { ...each.tile, into })];
      else if (Locate.parent[thing] !== into || Holding.has[thing])
        mustMove(world, thing, { ...each.tile, into });
      this.#markGoods(each);
    }
    this.rig.tick();
  }

  /** What a player cannot do in every tick, or what has a budget of its own, each with a function that starts it. */
  *rareActs() {
    yield ['log out', () => this.type('quit')];
    yield [
      'log in',
      () => {
        this.type('quit');
        this.rig.tick();
        this.#submitLogin();
      },
    ];
    if (!this.isShop) yield ['complete a trade of 100 things', () => this.#tradeUpToLastWord()];
    if (this.isMap) yield ['search for a route to an island', () => this.type('walk 75 20')];
  }

  #tradeUpToLastWord() {
    const { thingsOffered } = this.rig.world.limits;
    const lines = [
      ['trade Bot1'],
      ['trade Bot0', 1],
      [`offer ${thingsOffered} key`],
      ['accept'],
      ['accept', 1],
      ['confirm', 1],
    ];
    for (const [text, player] of lines) {
      this.type(text, player);
      do this.rig.tick();
      while (this.isBusy);
    }
    if (this.#controller.player.window?.state.screen !== 'confirm')
      throw new Error('The trade did not reach its last screen.');
    this.type('confirm');
  }

  #spotOf(player) {
    return this.isMap ? { ...HOME, y: HOME.y + Math.sign(player) } : { location: FIELD, x: 0, y: 0 };
  }

  #submitLogin() {
    const [{ name, character }] = this.rig.game.departures;
    this.rig.join({ name, guest: false, character });
  }

  #logBackIn() {
    this.#submitLogin();
    this.rig.tick();
  }

  #fill(to, count) {
    // A box has a hat in it, which counts against the limit on things carried.
    const isCarried = !this.rig.world.locations[to.into];
    for (let index = 0; index < count; index++) {
      const ref = ['HAT', 'BOX'][index % 20] ?? 'KEY';
      this.#add(ref, to);
      if (ref === 'BOX' && isCarried) index++;
    }
  }

  /** In the shop, every other key is unpaid. */
  #markGoods({ id, isGoods }) {
    const { world } = this.rig;
    const { Unpaid } = world.components;
    const thing = world.entities.find(id);
    if (isGoods && !Unpaid.has[thing]) setValues(world, thing, Unpaid, { currency: 'BENCH:COIN' });
    if (!isGoods && Unpaid.has[thing]) removeComponent(world, thing, Unpaid);
  }

  #make(ref, to) {
    return spawn(this.rig.world, ref, { ...to, force: true }).thing;
  }

  #add(ref, { into, ...tile }) {
    const { id } = this.rig.world.components.Thing;
    const thing = this.#make(ref, { into, ...tile });
    const isGoods = this.isShop && ref === 'KEY' && this.#things.length % 2 === 0;
    this.#things.push({ ref, tile, isGoods, id: id[thing], holder: id[into] });
    this.#markGoods(this.#things.at(-1));
    return thing;
  }
}
