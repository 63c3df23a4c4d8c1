-- Takes a sprite out of the game when it has left the Stage.
-- Answers: respawn, resetGame. Sends: scoreChanged, livesChanged.

global gScore, gLives

property spriteNum
property pEdge, pPoints, pLives, pSound
property pLastGap  -- how far off the Stage it was a frame ago, or VOID
property pIsGone

on exitFrame me
  if me.hasLeft() and sprite(spriteNum).visible then
    me.vanish()
    me.reward()
  end if
end

-- A sprite that is still on its way in has not left.
on hasLeft me
  box = sprite(spriteNum).rect
  world = the worldRect
  gaps = [#top: world.top - box.bottom, #bottom: box.top - world.bottom, \
    #left: world.left - box.right, #right: box.left - world.right]
  gap = max(gaps)
  if pEdge <> #anyEdge then gap = gaps[pEdge]

  before = pLastGap
  pLastGap = gap
  return gap >= 0 and integerP(before) and gap > before
end

on reward me
  if ilk(pSound, #member) then sound(8).playOver(pSound)
  if pPoints <> 0 then
    gScore = gScore + pPoints
    sendAllSprites(#scoreChanged, gScore)
  end if
  if pLives <> 0 then
    if voidP(gLives) then gLives = 3
    gLives = max(gLives + pLives, 0)
    sendAllSprites(#livesChanged, gLives)
  end if
end

on vanish me
  if sprite(spriteNum).original <> spriteNum then
    removeClone(spriteNum)
  else
    pIsGone = TRUE
    sprite(spriteNum).visible = FALSE
  end if
end

on respawn me
  if pIsGone then sprite(spriteNum).visible = TRUE
  pIsGone = FALSE
  pLastGap = VOID
end

on resetGame me
  me.respawn()
end

-- Being hidden belongs to the channel, so it would pass to the next sprite there.
on endSprite me
  me.respawn()
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pEdge] = [#comment: "When it leaves by:", #format: #symbol, #default: #anyEdge, \
    #range: [#anyEdge, #bottom, #top, #left, #right]]
  settings[#pPoints] = [#comment: "Points:", #format: #integer, #default: 0, \
    #help: "Added to the score. A negative number takes points away."]
  settings[#pLives] = [#comment: "Lives:", #format: #integer, #default: 0, #range: [#min: -5, #max: 5], \
    #help: "Added to the lives: -1 loses one."]
  settings[#pSound] = [#comment: "Sound:", #format: #sound, #default: #none, \
    #help: "Played when it leaves the Stage."]
  return settings
end

on getDropHints me
  return [#suits: ["Spawn", "Shot"]]
end

on getBehaviorTooltip me
  return "Clears away a sprite that has left the Stage."
end

on getBehaviorDescription me
  return "When the sprite has left the Stage, a copy made by Spawn is removed, which makes room for the next. Any " & \
    "other sprite is hidden until the game starts again. Leaving can cost points or a life, as when an " & \
    "invader gets past."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot move. Drop Remove off Stage on a sprite, such as one that has Spawn."
end
