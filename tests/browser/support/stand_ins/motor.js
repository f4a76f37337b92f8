// A phone's vibration motor. `buzzes` has the length of each buzz in ms.
window.buzzes = [];
navigator.vibrate = (pattern) => buzzes.push([pattern].flat().reduce((sum, ms) => sum + ms)) > 0;
