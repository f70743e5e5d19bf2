/** Who is who: devices, and the people that they may act for. */
export const PEOPLE_CALLS = {};
