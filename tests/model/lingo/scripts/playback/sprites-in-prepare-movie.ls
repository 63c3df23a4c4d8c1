--= sprite 1 1 2 dot 5 6 Mover
on prepareMovie
  put [sprite(1).loc, sprite(1).scriptInstanceList.count] -- expect: [point(5, 6), 0]
  sprite(1).locH = 50
end
--= behavior Mover
on beginSprite me
  put sprite(me.spriteNum).locH -- expect: 50
end
