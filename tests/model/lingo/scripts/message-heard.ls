--= frames 1
--= sprite 1 1 1 box 0 0 Listener
--= sprite 2 1 1 box 0 0 Listener
on exitFrame
  put sendSprite(2, #double, 4)
  -- expect: [2, #double]
  -- expect: 8
  put sendAllSprites(#unknown)
  -- expect: [1, #unknown]
  -- expect: [2, #unknown]
  -- expect: "movie"
end
on unknown
  return "movie"
end
--= behavior Listener
on messageHeard me, message
  put [me.spriteNum, message]
  return 99
end
on double me, number
  return number * 2
end
