export const FIRE_SHIP_STATE = {};
