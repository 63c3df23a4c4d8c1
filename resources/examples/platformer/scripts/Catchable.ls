-- Scores when it is caught, leaves the Stage, and may come back.
-- Answers: tipMoved, tipReturned, bumped, respawn, resetGame, saveState, restoreState.
-- Sends: bumped, caught, scoreChanged, respawn.

global gScore

property spriteNum
property pCaughtBy, pCatcher, pPoints, pSound, pRespawn, pRespawnFrames
property pState       -- #free, #carried or #gone
property pHome        -- where the sprite began
property pCarrier     -- the channel of the tongue that has it
property pFramesGone
property pBumper      -- the catcher, if it has bumped this sprite since the last exitFrame
property pWasTouching
property pIsLeaving   -- it has been caught, and is still to be hidden
property pMouths      -- by channel, where each tongue that sends no tipMoved rests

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
  if pState = #free and sprite(other).isOneOf(pCatcher) then pBumper = other
end

-- The two must part before there can be another catch.
on watchCatcher me
  catcher = touching(spriteNum, pCatcher)
  isCaught = (catcher > 0 or pBumper > 0) and not pWasTouching
  pWasTouching = catcher > 0 or pBumper > 0
  pBumper = 0
  if not isCaught then exit

  if catcher > 0 then sendSprite(catcher, #bumped, spriteNum)
  pState = #gone
  pIsLeaving = TRUE
  me.reward()
end

-- It stays for the rest of the frame in which it is touched, so that every other behavior sees that touch too.
on prepareFrame me
  if pIsLeaving then me.vanish()
end

-- Only a free sprite can be caught, so one catch never scores twice.
on isCaughtBy me, catcher, spot
  isInPlay = pState = #free and sprite(spriteNum).visible
  return isInPlay and pCaughtBy = catcher and inside(spot, sprite(spriteNum).rect)
end

on reward me
  if ilk(pSound, #member) then sound(4).playOver(pSound)
  sendSprite(spriteNum, #caught)
  gScore = gScore + pPoints
  sendAllSprites(#scoreChanged, gScore)
end

on vanish me
  pIsLeaving = FALSE
  pState = #gone
  pFramesGone = 0
  sprite(spriteNum).visible = FALSE
  sprite(spriteNum).loc = pHome
end

-- A tongue of someone else's making says nothing of its tip. That is the corner of its rect across from its mouth.
on watchTongues me
  if voidP(pMouths) then
    pMouths = [:]
    talkative = spritesWith(#pullIn)
    repeat with tongue in spritesWith(#tongueLash)
      if talkative.getPos(tongue) = 0 then pMouths.addProp(tongue, VOID)
    end repeat
  end if
  repeat with i = 1 to pMouths.count
    tongue = pMouths.getPropAt(i)
    box = sprite(tongue).rect
    if box.width + box.height = 0 then
      pMouths[i] = point(box.left, box.top)
      me.tipReturned(tongue)
    else if not voidP(pMouths[i]) then
      me.tipMoved(point(box.left + box.right, box.top + box.bottom) - pMouths[i], tongue)
    end if
  end repeat
end

on exitFrame me
  if pCaughtBy = #tongueTip then me.watchTongues()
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
  pIsLeaving = FALSE
  if pState = #gone then sprite(spriteNum).visible = TRUE
  pState = #free
end

on resetGame me
  sprite(spriteNum).loc = pHome
  pBumper = 0
  pWasTouching = FALSE
  me.respawn()
end


on saveState me, notes
  notes[#isCaught] = pState <> #free
end

on restoreState me, notes
  me.respawn()
  if notes[#isCaught] then me.vanish()
end

on getPropertyDescriptionList me
  catcher = me.hero()
  repeat with picture in ["Hero", "Basket", "Shot"]
    isLikelier = catcher = 0 or picture = "Shot"
    if isLikelier and the number of member picture > 0 then catcher = picture
  end repeat
  way = #mouseClick
  if catcher <> 0 then way = #sprite
  if spritesWith(#tongueLash).count > 0 then way = #tongueTip
  if way <> #sprite then catcher = 0
  -- What a hero collects in a level would otherwise give points without end.
  comesBack = spritesWith("Platformer").count + spritesWith("Top-Down").count = 0
  settings = [:]
  settings[#pCaughtBy] = [#comment: "Caught by:", #format: #symbol, #default: way, \
    #range: [#tongueTip, #mouseClick, #sprite], \
    #help: "The tip of a line that has Tongue Lash, a click on this sprite, or only the sprite chosen below."]
  settings[#pCatcher] = [#comment: "Catching sprite:", #format: #sprite, #default: catcher, \
    #help: "A touch of this sprite, or of a copy of it, is a catch whatever is chosen above.", \
    #showWhen: [#pCaughtBy: #sprite], #required: TRUE]
  settings[#pPoints] = [#comment: "Points:", #format: #integer, #default: 1, \
    #help: "Added to the score. A negative number takes points away."]
  settings[#pSound] = [#comment: "Sound:", #format: #sound, #default: "gulp"]
  settings[#pRespawn] = [#comment: "Respawn:", #format: #boolean, #default: comesBack, \
    #help: "Comes back after it has been caught."]
  settings[#pRespawnFrames] = [#comment: "Frames until respawn:", #format: #integer, #default: 30, \
    #range: [#min: 1, #max: 300], #showWhen: [#pRespawn: TRUE]]
  return settings
end

-- The sprite that the player steers, or 0.
on hero me
  repeat with steering in ["Platformer", "Top-Down", "Move with Keys", "Gravity and Jump", "Track Mouse"]
    steered = spritesWith(steering)
    steered.deleteOne(the currentSpriteNum)
    if steered.count > 0 then return steered[1]
  end repeat
  return 0
end

on getProblem me
  if pCaughtBy <> #tongueTip or pCatcher > 0 or spritesWith(#tongueLash).count > 0 then exit
  return [#text: "There is no tongue in this scene to catch it.", #fix: "Catch It with a Click", \
    #values: [#pCaughtBy: #mouseClick]]
end

on getDropHints me
  return [#hold: TRUE, #suits: ["Fly", "Apple", "Coin", "Brick", "Random Movement and Rotation"]]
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
