// Wine 8 refuses TCP keep-alive, which makes every `fetch` fail.
require('node:net').Socket.prototype.setKeepAlive = function setKeepAlive() {
  return this;
};
