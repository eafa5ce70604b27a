import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import * as bitecs from 'bitecs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createLeanWorld } from '../../src/ecs/lean-world.ts';
import { componentsIn, isExclusion, Not, Or, onAdd, partsOf } from '../../src/ecs/query-terms.ts';
import { createWith, someEntities } from './some-entities.ts';

test('bitECS uses its sets of components only in the ways that the lean world allows for', () => {
  const folder = createRequire(import.meta.url)
    .resolve('bitecs')
    .replace(/[^/\\]+$/, '');
  const uses = readFileSync(`${folder}index.mjs`, 'utf8').match(/entityComponents[^;\n]*/g);
  expect(uses).toMatchInlineSnapshot(`
    [
      "entityComponents: /* @__PURE__ */ new Map(),",
      "entityComponents = /* @__PURE__ */ new Map()",
      "entityComponents.keys())",
      "entityComponents.get(eid).add(component)",
      "entityComponents.get(eid).delete(component)",
      "entityComponents.set(eid, /* @__PURE__ */ new Set())",
      "entityComponents.get(subject)) {",
      "entityComponents.delete(currentEid)",
      "entityComponents.get(eid))",
    ]
  `);
});

test('a lean world keeps no set for an entity, and an ordinary one does', () => {
  const setsIn = (world) => {
    bitecs.addComponent(world, bitecs.addEntity(world), {});
    return world[bitecs.$internal].entityComponents.size;
  };
  expect([setsIn(createLeanWorld()), setsIn(bitecs.createWorld())]).toEqual([0, 1]);
});

test("bitECS's terms can be taken apart", () => {
  const { Named, Reset } = someEntities().components;
  expect(componentsIn(Or(Named, Reset))).toEqual([Named, Reset]);
  expect([Named, Or(Named), Not(Named)].map(isExclusion)).toEqual([false, false, true]);
  expect(partsOf(onAdd(Named))).toEqual({ isAddition: true, terms: [Named] });
});

test('whatever has happened, a query lists just what matches, oldest first', () => {
  const act = fc.record({ what: fc.nat(4), which: fc.nat(), component: fc.nat(2) });
  fc.assert(
    fc.property(fc.array(act, { maxLength: 60 }), fc.nat(30), (acts, firstAsked) => {
      const entities = someEntities(128);
      const { Named: A, Reset: B, CleanUp: C, Thing } = entities.components;
      const queries = [
        [[A], (each) => A.has[each]],
        [[A, Not(B)], (each) => A.has[each] && !B.has[each]],
        [[Or(B, C)], (each) => B.has[each] || C.has[each]],
        [[Not(C)], (each) => !C.has[each]],
      ];
      const living = [];
      for (const [step, { what, which, component }] of acts.entries()) {
        const [chosen, index] = [[A, B, C][component], which % living.length];
        if (what === 0 || living.length === 0) living.push(createWith(entities, chosen));
        else if (what === 1) entities.attach(living[index], chosen);
        else if (what === 2) entities.detach(living[index], chosen);
        else if (what === 3) entities.destroy(living.splice(index, 1)[0]);
        else entities.recycle();
        for (const [terms, matches] of step >= firstAsked ? queries : []) {
          const ids = (list) => list.map((each) => Thing.id[each]);
          expect(ids(entities.query(terms))).toEqual(ids(living.filter(matches)));
        }
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});
