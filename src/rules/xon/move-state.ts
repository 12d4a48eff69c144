export const XON_MOVE_STATE = {};
