-- Stretches a line from a mouth to a target and pulls it back, one step a frame.
-- Answers: tongueLash. Sends: tipMoved, tipReturned.

global gScore

property spriteNum
property pSpeed, pOriginH, pOriginV, pRightSloping, pLeftSloping, pSound, pFasterWithScore
property pReach  -- from the mouth to the target; VOID while the tongue is in
property pSteps  -- how many frames this lash takes each way
property pAge    -- how many frames ago it began

on beginSprite me
  me.stretchTo(me.mouth())
end

on endSprite me
  me.pullIn()
end

on tongueLash me, target
  if voidP(target) then target = the clickLoc
  me.pullIn()

  pReach = target - me.mouth()
  pAge = 0
  pSteps = pSpeed
  if pFasterWithScore then pSteps = pSpeed - max(gScore + 0, 0) / 5
  pSteps = max(pSteps, 1)

  me.chooseSlope()
  if ilk(pSound, #member) then sound(3).playOver(pSound)
end

on exitFrame me
  if voidP(pReach) then exit
  pAge = pAge + 1

  -- With five steps, this counts 1 2 3 4 5 4 3 2 1 0.
  stepsOut = pSteps - abs(pSteps - pAge)
  if stepsOut = 0 then
    me.pullIn()
  else
    -- Whole numbers drop their remainder when divided, which would leave the tip short. A float does not.
    exact = me.mouth() + pReach * stepsOut / float(pSteps)
    tip = point(integer(exact.locH), integer(exact.locV))
    me.stretchTo(tip)
    sendAllSprites(#tipMoved, tip, spriteNum)
  end if
end

on pullIn me
  if voidP(pReach) then exit
  pReach = VOID
  me.stretchTo(me.mouth())
  sendAllSprites(#tipReturned, spriteNum)
end

on mouth me
  return point(pOriginH, pOriginV)
end

-- A line is a diagonal of its sprite's rect, and a rect of no size shows nothing.
on stretchTo me, tip
  sprite(spriteNum).rect = rect(min(pOriginH, tip.locH), min(pOriginV, tip.locV), \
    max(pOriginH, tip.locH), max(pOriginV, tip.locV))
end

-- No rect can change which diagonal a line is: that belongs to the member.
on chooseSlope me
  slopesRight = pReach.locH * pReach.locV < 0
  choice = pLeftSloping
  if slopesRight then choice = pRightSloping
  if ilk(choice, #member) then sprite(spriteNum).member = choice

  -- A member that has to serve for both slopes is turned as needed.
  tongue = sprite(spriteNum).member
  if tongue.lineDirection <> slopesRight then tongue.lineDirection = slopesRight
end


on getPropertyDescriptionList me

  settings = [:]
  settings[#pSpeed] = [#comment: "Speed in frames:", #format: #integer, #default: 5, #range: [#min: 1, #max: 10], \
    #help: "How many frames the tongue takes to reach its target. Fewer is faster."]
  settings[#pOriginH] = [#comment: "Origin H:", #format: #integer, #default: 320, \
    #help: "Where the mouth is, in pixels from the left of the Stage."]
  settings[#pOriginV] = [#comment: "Origin V:", #format: #integer, #default: 300, \
    #help: "Where the mouth is, in pixels from the top of the Stage."]
  settings[#pRightSloping] = [#comment: "Right sloping line (/):", #format: #shape, #default: me.likelyLine(TRUE), \
    #help: "Shown for a lash up and right, or down and left. One line can serve for both slopes."]
  settings[#pLeftSloping] = [#comment: "Left sloping line (\):", #format: #shape, #default: me.likelyLine(FALSE), \
    #help: "Shown for a lash up and left, or down and right. One line can serve for both slopes."]
  settings[#pSound] = [#comment: "Sound:", #format: #sound, #default: "slurp"]
  settings[#pFasterWithScore] = [#comment: "Faster as the score rises:", #format: #boolean, #default: FALSE, \
    #help: "Takes one frame less for every five points."]
  return settings
end

-- The sprite's own line, unless that slopes the other way and the cast has one like it that does not.
on likelyLine me, slopesRight
  own = sprite(the currentSpriteNum).member
  if own.type <> #shape then return own
  if own.lineDirection = slopesRight then return own
  repeat with number = 1 to the number of members of castLib own.castLibNum
    other = member(number, own.castLibNum)
    if other.type <> #shape then next repeat
    if other.shapeType = #line and other.lineDirection = slopesRight and other.lineSize = own.lineSize then return other
  end repeat
  return own
end

on getDropHints me, spot
  -- A face has its mouth below its middle. On a backdrop, the mouth is where this is dropped.
  if the currentSpriteNum > 0 then
    face = sprite(the currentSpriteNum).rect
    if face.width < (the stage).rect.width then spot = point(face.left + face.width / 2, face.top + face.height * 7 / 10)
  end if
  return [#hold: TRUE, \
    #sprite: [#shows: #line, #name: "Tongue", #color: rgb(240, 64, 96), #lineSize: 12, #loc: spot, #size: point(20, 40)], \
    #values: [#pOriginH: spot.locH, #pOriginV: spot.locV], \
    #behaviors: ["Send Message on Stage Click"], \
    #suits: ["Monster", "Tongue", "Frog"]]
end

on getBehaviorTooltip me
  return "Shoots a line out like a tongue, and pulls it back."
end

on getBehaviorDescription me
  return "Makes a line shoot from its origin to the last click and back, whenever it gets the message tongueLash. " & \
    "Drop it on a face: it brings its line, and Send Message on Stage Click to send that. The tip catches " & \
    "sprites that have Catchable. Between lashes the line is hidden."
end

on isOKToAttach me, spriteType, channel
  if spriteType <> #graphic then return FALSE
  if sprite(channel).member.type <> #shape then return FALSE
  return sprite(channel).member.shapeType = #line
end

on getRefusalReason me, spriteType, channel
  return "Tongue Lash needs a line. Drop it on a face on the Stage, and it makes one."
end
