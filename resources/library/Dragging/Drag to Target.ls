-- Scores once when it is dragged to its target, and goes home when it is dropped anywhere else.
-- Answers: resetGame. Sends: scoreChanged.

global gScore
global gScored  -- the questions and pieces that have scored

property spriteNum
property pTarget, pSnapDistance, pRightSound, pWrongSound, pPoints
property pState     -- #resting, #held, #returning or #placed
property pGrip      -- from the pointer to the loc while it is held
property pHome      -- where it was first picked up
property pOwnLayer  -- its locZ before it was lifted

on beginSprite me
  sprite(spriteNum).cursor = 260  -- an open hand
  pState = #resting
end

on endSprite me
  sprite(spriteNum).cursor = 0
end

on mouseDown me
  if pState = #placed then exit
  subject = sprite(spriteNum)
  if voidP(pHome) then
    pHome = subject.loc
    pOwnLayer = subject.locZ
  end if
  pState = #held
  pGrip = subject.loc - the clickLoc
  subject.locZ = 10000  -- in front of every channel
  subject.cursor = 290  -- a closed hand
end

on exitFrame me
  subject = sprite(spriteNum)
  if pState = #held then
    subject.loc = the mouseLoc + pGrip
  else if pState = #returning then
    stride = (pHome - subject.loc) / 3
    subject.loc = subject.loc + stride
    if stride = point(0, 0) then me.goHome()
  end if
end

-- Unlike mouseUp, stageMouseUp comes wherever the button is released.
on stageMouseUp me
  if pState <> #held then exit
  me.exitFrame()
  isOnStage = inside(the mouseLoc, the worldRect)
  if isOnStage and me.isAtTarget() then return me.settle()

  pState = #returning
  sprite(spriteNum).cursor = 260
  sprite(spriteNum).locZ = 9999
  -- A click that moved nothing is not a wrong answer.
  if the mouseLoc <> the clickLoc and ilk(pWrongSound, #member) then sound(4).playOver(pWrongSound)
end

on isAtTarget me
  if pTarget < 1 or pTarget = spriteNum then return FALSE
  if sprite(pTarget).memberNum = 0 or not sprite(pTarget).visible then return FALSE
  if inside(me.middleOf(spriteNum), sprite(pTarget).rect) then return TRUE
  gap = me.middleOf(pTarget) - me.middleOf(spriteNum)
  return power(gap.locH, 2) + power(gap.locV, 2) <= power(pSnapDistance, 2)
end

on settle me
  subject = sprite(spriteNum)
  pState = #placed
  subject.loc = subject.loc + me.middleOf(pTarget) - me.middleOf(spriteNum)
  subject.locZ = max(pOwnLayer, sprite(pTarget).locZ + 1)
  subject.cursor = 0
  if ilk(pRightSound, #member) then sound(4).playOver(pRightSound)
  -- This comes last, because the new score may end the scene.
  me.scoreOnce()
end

-- Coming back to the scene earns nothing more, until the score has begun again.
on scoreOnce me
  if not listP(gScored) or gScore + 0 = 0 then gScored = []
  place = the movieName && sprite(spriteNum).startFrame && spriteNum
  if gScored.getPos(place) > 0 then exit
  gScored.append(place)
  gScore = gScore + pPoints
  sendAllSprites(#scoreChanged, gScore)
end

on middleOf me, channel
  box = sprite(channel).rect
  return point(box.left + box.width / 2, box.top + box.height / 2)
end

on resetGame me
  gScored = []
  me.goHome()
end

on goHome me
  if voidP(pHome) then exit
  pState = #resting
  sprite(spriteNum).loc = pHome
  sprite(spriteNum).locZ = pOwnLayer
  sprite(spriteNum).cursor = 260
end


on getPropertyDescriptionList me
  -- Silence is better than some other sound, which might be the one for a right answer.
  wrongSound = #none
  if the number of member "boing" > 0 then wrongSound = member("boing")

  settings = [:]
  settings[#pTarget] = [#comment: "Target:", #format: #sprite, #default: 0, \
    #help: "The sprite that this one belongs on.", #required: TRUE]
  settings[#pSnapDistance] = [#comment: "Snap distance:", #format: #integer, #default: 60, \
    #range: [#min: 0, #max: 300], \
    #help: "A drop on the target always counts. So does one this many pixels from the target's middle."]
  settings[#pRightSound] = [#comment: "Sound when right:", #format: #sound, #default: "chime"]
  settings[#pWrongSound] = [#comment: "Sound when wrong:", #format: #sound, #default: wrongSound]
  settings[#pPoints] = [#comment: "Points:", #format: #integer, #default: 1, #help: "Added to the score, once."]
  return settings
end

on getDropHints me
  return [#hold: TRUE]
end

on getBehaviorTooltip me
  return "Makes a piece of a drag-and-drop quiz."
end

on getBehaviorDescription me
  return "The player drags this sprite. Dropped on its target, it snaps to the middle, plays a sound, scores and " & \
    "stays there. Dropped anywhere else, it glides home. Add Score Display to a text to see the points, and When " & \
    "Score Reaches to go on to the next question."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot be dragged. Drop Drag to Target on the sprite that the player should drag."
end
