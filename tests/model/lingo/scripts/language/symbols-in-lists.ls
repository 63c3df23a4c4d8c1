on startMovie
  tiles = [#grass, #Water]
  put [getPos(tiles, "water"), getOne(["grass"], #grass), getPos(tiles, "sand")] -- expect: [2, 1, 0]
end
