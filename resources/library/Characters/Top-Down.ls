-- Walks every way by the movie's controls.
-- Answers: isPlayer, setRespawnPlace, caught, respawn, resetGame, saveState, restoreState.
-- Sends: hasRespawnPlace, setRespawnPlace.

property spriteNum
property pSpeed, pRunUpFrames, pAxes, pFacing, pLeft, pRight, pUp, pDown
property pHome    -- where the sprite began
property pReturn  -- the latest checkpoint, or else that
property pPace    -- pixels per frame, as a point
property pSide    -- the way that it faces, as a word
property pPose, pIsCaught

on beginSprite me
  pHome = sprite(spriteNum).loc
  pReturn = pHome
  pSide = "down"
  me.standStill()
end

on standStill me
  pPace = point(0, 0)
  pIsCaught = FALSE
  sprite(spriteNum).stayPut()
end

on exitFrame me
  across = (controlHeld(pRight) - controlHeld(pLeft)) * (pAxes <> #upAndDown)
  down = (controlHeld(pDown) - controlHeld(pUp)) * (pAxes <> #leftAndRight)
  if pIsCaught or not sprite(spriteNum).visible then exit
  if pAxes = #fourWays and across <> 0 then down = 0
  change = point(across, down) * (pSpeed / max(sqrt(float(across * across + down * down)), 1.0)) - pPace
  size = sqrt(float(change.locH * change.locH + change.locV * change.locV))
  most = float(pSpeed) / max(pRunUpFrames, 1)
  if size > most then change = change * (most / size)
  pPace = pPace + change
  sprite(spriteNum).stepBy(pPace, [#left, #top, #right, #bottom])
  me.showPose(across, down)
end

-- Only a change is passed on, so that another behavior can play an animation in between.
on showPose me, across, down
  body = sprite(spriteNum)
  isMoving = across <> 0 or down <> 0
  if down <> 0 then pSide = ["up", "down"][1 + (down > 0)]
  if across <> 0 then pSide = ["left", "right"][1 + (across > 0)]
  if pFacing = #turning and isMoving then body.rotation = atan(down, across) * 180 / PI
  gait = ["idle", "walk"][1 + isMoving]
  if gait && pSide = pPose then exit
  pPose = gait && pSide
  hasOwnSide = body.chooseAnimation(pPose)
  if pFacing = #mirroring and (hasOwnSide or across <> 0) then body.flipH = across < 0 and not hasOwnSide
  if hasOwnSide then exit
  if pSide = "left" then hasOwnSide = body.chooseAnimation(gait && "right")
  if hasOwnSide and pFacing = #mirroring then body.flipH = TRUE
  if not hasOwnSide then body.chooseAnimation(gait, ["stand", "run"][1 + isMoving])
end

on caught me
  pIsCaught = TRUE
  sprite(spriteNum).stayPut()
end

on isPlayer me
  return TRUE
end

on setRespawnPlace me, place
  pReturn = place
end

on respawn me
  me.standStill()
  if not sendSprite(spriteNum, #hasRespawnPlace) then sprite(spriteNum).loc = pReturn
end

on resetGame me
  me.standStill()
  pReturn = pHome
  sprite(spriteNum).loc = pHome
end

on saveState me, notes
  notes[#place] = sprite(spriteNum).loc
  notes[#respawnPlace] = pReturn
end

on restoreState me, notes
  if voidP(notes[#place]) then exit
  me.standStill()
  sprite(spriteNum).loc = notes[#place]
  sendSprite(spriteNum, #setRespawnPlace, notes[#respawnPlace])
end

on getPropertyDescriptionList me
  settings = [:]
  settings[#pSpeed] = [#comment: "Pixels per frame:", #format: #float, #default: 5.0, \
    #range: [#min: 1, #max: 20, #increment: 0.5]]
  settings[#pRunUpFrames] = [#comment: "Frames to full speed:", #format: #integer, #default: 3, \
    #range: [#min: 1, #max: 30], #help: "It takes as long to stop. Many feel like ice."]
  settings[#pAxes] = [#comment: "Moves:", #format: #symbol, #default: #everyWay, \
    #range: [#everyWay, #fourWays, #leftAndRight, #upAndDown]]
  settings[#pFacing] = [#comment: "Faces its way by:", #format: #symbol, #default: #mirroring, \
    #range: [#mirroring, #turning, #nothing], #help: "Draw it facing right."]
  settings[#pLeft] = [#comment: "Left control:", #format: #control, #default: "Left"]
  settings[#pRight] = [#comment: "Right control:", #format: #control, #default: "Right"]
  settings[#pUp] = [#comment: "Up control:", #format: #control, #default: "Up"]
  settings[#pDown] = [#comment: "Down control:", #format: #control, #default: "Down"]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #suits: ["Hero", "Spaceship", #filmLoop]]
end

on getBehaviorTooltip me
  return "Makes the hero of a game that is seen from above."
end

on getBehaviorDescription me
  return "The player walks with keys, a game pad or a touch screen, and slides along tile maps and what is Solid. " & \
    "A clip plays its animations idle and walk by itself, or walk up, walk down, idle right and so on where " & \
    "it has those."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot move. Drop Top-Down on a sprite, such as the hero."
end
