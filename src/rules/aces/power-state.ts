export const ACES_POWER_STATE = {};
