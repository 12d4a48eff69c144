export const XON_POWER_STATE = {};
