on startMovie
  speed = 1
  if FALSE then put neverReached
  put speed -- expect: 1
  put sped -- error: “sped” is never given a value, nor declared as a property or global. Did you mean “speed”?
end
