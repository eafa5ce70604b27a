import { definePlugin, sendParcel } from 'tickwright';

const PRODUCTS = { cloak: 'ITEMS:CLOAK', carpet: 'ITEMS:CARPET' };

/** Grants what webhook.ts says was paid for. It goes by parcel, so the buyer need not be playing. */
export const purchases = definePlugin({
  name: 'purchases',
  hooks: {
    inputs: {
      purchase: (world, { buyer, product }) =>
        sendParcel(world, {
          to: buyer,
          make: { [PRODUCTS[product]]: 1 },
          line: `Thank you. Your ${product} is in your pack.`,
        }),
    },
  },
});
