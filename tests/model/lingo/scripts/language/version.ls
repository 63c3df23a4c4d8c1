-- The global `version` starts as Director's version, and otherwise is a variable like any other.
on startMovie
  global version
  put version = the productVersion -- expect: 1
  put [undeclared(), _global.version, local()] -- expect: ["10.1", "10.1", 3]
  version = 2
  put _global.version -- expect: 2
  clearGlobals
  put version -- expect: "10.1"
  -- A global may have the name of one of the movie's properties.
  put _global.frame -- expect: <Void>
  _global.frame = "gilt"
  put [_global.frame, the frame] -- expect: ["gilt", 1]
end

on undeclared
  return version
end

on local
  version = 3
  return version
end
