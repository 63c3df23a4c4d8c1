-- Scores when it is caught, leaves the Stage, and may come back.
-- Answers: tipMoved, tipReturned, bumped, respawn, resetGame. Sends: bumped, caught, scoreChanged, respawn.

global gScore

property spriteNum
property pCaughtBy, pCatcher, pPoints, pSound, pRespawn, pRespawnFrames
property pState       -- #free, #carried or #gone
property pHome        -- where the sprite began
property pCarrier     -- the channel of the tongue that has it
property pFramesGone
property pBumper      -- the catcher, if it has bumped this sprite since the last exitFrame
property pWasTouching

on beginSprite me
  pHome = sprite(spriteNum).loc
  pState = #free
end

-- Being hidden belongs to the channel, so it would pass to the next sprite there.
on endSprite me
  sprite(spriteNum).visible = TRUE
end

on tipMoved me, tip, tongue
  if me.isCaughtBy(#tongueTip, tip) then
    pState = #carried
    pCarrier = tongue
    me.reward()
  end if
  if pState = #carried and tongue = pCarrier then sprite(spriteNum).loc = tip
end

on tipReturned me, tongue
  if pState = #carried and tongue = pCarrier then me.vanish()
end

on stageMouseDown me
  if me.isCaughtBy(#mouseClick, the clickLoc) then
    me.vanish()
    me.reward()
  end if
end

-- What is Solid is never overlapped, and a shot may be gone before this sprite looks. Both send this instead.
on bumped me, other
  if pState = #free and sprite(other).original = pCatcher then pBumper = other
end

-- The two must part before there can be another catch.
on watchCatcher me
  catcher = touching(spriteNum, pCatcher)
  isCaught = (catcher > 0 or pBumper > 0) and not pWasTouching
  pWasTouching = catcher > 0 or pBumper > 0
  pBumper = 0
  if not isCaught then exit

  if catcher > 0 then sendSprite(catcher, #bumped, spriteNum)
  me.vanish()
  me.reward()
end

-- Only a free sprite can be caught, so one catch never scores twice.
on isCaughtBy me, catcher, spot
  isInPlay = pState = #free and sprite(spriteNum).visible
  return isInPlay and pCaughtBy = catcher and inside(spot, sprite(spriteNum).rect)
end

on reward me
  if ilk(pSound, #member) then sound(4).play(pSound)
  sendSprite(spriteNum, #caught)
  gScore = gScore + pPoints
  sendAllSprites(#scoreChanged, gScore)
end

on vanish me
  pState = #gone
  pFramesGone = 0
  sprite(spriteNum).visible = FALSE
  sprite(spriteNum).loc = pHome
end

on exitFrame me
  if pState = #free then
    me.watchCatcher()
  else if pState = #gone and sprite(spriteNum).original <> spriteNum then
    removeClone(spriteNum)  -- Spawn or Shoot makes the next one
  else if pState = #gone and pRespawn then
    pFramesGone = pFramesGone + 1
    -- A message, so that the sprite's other behaviors hear of it too.
    if pFramesGone >= pRespawnFrames then sendSprite(spriteNum, #respawn)
  end if
end

on respawn me
  if pState = #gone then sprite(spriteNum).visible = TRUE
  pState = #free
end

on resetGame me
  sprite(spriteNum).loc = pHome
  pBumper = 0
  pWasTouching = FALSE
  me.respawn()
end


on getPropertyDescriptionList me
  catcher = #tongueTip
  if the number of member "Basket" > 0 then catcher = #sprite

  settings = [:]
  settings[#pCaughtBy] = [#comment: "Caught by:", #format: #symbol, #default: catcher, \
    #range: [#tongueTip, #mouseClick, #sprite], \
    #help: "The tip of a line that has Tongue Lash, a click on this sprite, or only the sprite chosen below."]
  settings[#pCatcher] = [#comment: "Catching sprite:", #format: #sprite, #default: "Basket", \
    #help: "A touch of this sprite, or of a copy of it, is a catch whatever is chosen above."]
  settings[#pPoints] = [#comment: "Points:", #format: #integer, #default: 1, \
    #help: "Added to the score. A negative number takes points away."]
  settings[#pSound] = [#comment: "Sound:", #format: #sound, #default: "gulp"]
  settings[#pRespawn] = [#comment: "Respawn:", #format: #boolean, #default: TRUE, \
    #help: "Comes back after it has been caught."]
  settings[#pRespawnFrames] = [#comment: "Frames until respawn:", #format: #integer, #default: 30, \
    #range: [#min: 1, #max: 300]]
  return settings
end

on getBehaviorTooltip me
  return "Lets a sprite be caught for points."
end

on getBehaviorDescription me
  return "When the tip of a tongue lands on this sprite, it adds to the score, plays a sound and is pulled into " & \
    "the mouth. The rest of the tongue is harmless. It can be caught by a click instead, or by a sprite such " & \
    "as a basket or a shot, and can come back after a while. Add Score Display to a text to see the points."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot be caught. Drop Catchable on a sprite, such as a fly."
end
