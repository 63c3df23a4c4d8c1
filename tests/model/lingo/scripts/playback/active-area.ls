--= sprite 1 1 1 dot 0 0
on startMovie
  member("dot").image.setAlpha(100)
  updateStage
  put the rollOver -- expect: 1
  member("dot").alphaThreshold = 101
  put [the rollOver, rollOver(1)] -- expect: [0, 1]
end
