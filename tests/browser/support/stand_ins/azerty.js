// What a French keyboard prints, by position.
navigator.keyboard.getLayoutMap = async () =>
  new Map(Object.entries({ KeyQ: "a", KeyW: "z", KeyA: "q", KeyZ: "w", Digit1: "&" }));
