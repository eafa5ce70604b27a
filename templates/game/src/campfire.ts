import { done, objectType, refused, setValues, tell } from 'tickwright';

/** For records with `Type: CAMPFIRE`. A type says only what is different: the base type does the rest. */
export const campfire = objectType('campfire', {
  apply({ world }, _fire, traveller) {
    setValues(world, traveller, world.components.Warmth, { level: 10 });
    tell(world, traveller, 'You warm your hands.');
    return done;
  },

  get: () => refused('too-hot', 'It is far too hot.'),
});
