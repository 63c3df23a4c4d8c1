on startMovie
  sendAllSprites(#again)
end
on again
  do "sendSprite(1, #again)" -- error: too deeply
end
