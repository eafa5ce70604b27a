/** The low bits of an Add's word give the length of its details. This value says that the length is in the details. */
export const LONG_DETAILS = 31;
