-- Runs, jumps and climbs by the movie's controls.
-- Answers: jump, launch, jumpsWith, isPlayer, setRespawnPlace, caught, respawn, resetGame, saveState, restoreState.
-- Sends: defeat, respawn, hasRespawnPlace, setRespawnPlace.

property spriteNum
property pSpeed, pRunUpFrames, pJumpHeight, pGravity, pJumps, pIsVariable, pCoyoteFrames, pBufferFrames, pClimbSpeed
property pBottom, pFlips, pSound, pLeft, pRight, pUp, pDown, pJump
property pHome        -- where the sprite began
property pReturn      -- the latest checkpoint, or else that
property pRun, pFall  -- pixels per frame to the right, and downward
property pAirFrames   -- since it last stood or climbed
property pAirJumps    -- those that it has left
property pWish        -- frames for which a press of Jump still counts
property pDropFrames  -- those for which it still drops through platforms
property pIsJumping, pIsClimbing, pHasGround, pPose

on beginSprite me
  pHome = sprite(spriteNum).loc
  pReturn = pHome
  me.standStill()
end

on endSprite me
  me.caught()
end

on standStill me
  pRun = 0
  pFall = 0
  pWish = 0
  pDropFrames = 0
  pAirJumps = 0
  pAirFrames = 1000
  pIsClimbing = FALSE
  sprite(spriteNum).walks = TRUE
  sprite(spriteNum).stayPut()
end

on exitFrame me
  body = sprite(spriteNum)
  across = controlHeld(pRight) - controlHeld(pLeft)
  down = controlHeld(pDown) - controlHeld(pUp)
  pWish = max(pWish - 1, controlPressed(pJump) * (pBufferFrames + 1))
  if not body.walks or not body.visible then exit
  if body.hitRect.top > (the worldRect).bottom then
    if not sendSprite(spriteNum, #defeat) then sendSprite(spriteNum, #respawn)
    exit
  end if

  me.run(across)
  me.climb(down)
  me.feelGround()
  me.considerJumping(down)
  pDropFrames = pDropFrames - 1
  body.passesPlatforms = pDropFrames > 0 or (pIsClimbing and down > 0)
  if pIsClimbing then
    body.stepBy(point(pRun / 2, down * pClimbSpeed), me.edges())
  else
    body.stepBy(point(pRun, pFall + pGravity / 2.0), me.edges())
    pFall = min(pFall + pGravity, 22)
  end if
  me.showPose(across, down)
end

on run me, across
  body = sprite(spriteNum)
  if (pRun < 0 and body.isBlocked(#left)) or (pRun > 0 and body.isBlocked(#right)) then pRun = 0
  most = float(pSpeed) / max(pRunUpFrames, 1)
  pRun = pRun + min(max(across * pSpeed - pRun, -most), most)
end

on climb me, down
  body = sprite(spriteNum)
  if pClimbSpeed = 0 or (down = 0 and not pIsClimbing) or pFall < -pClimbSpeed then exit
  box = body.hitRect
  middle = (box.left + box.right) / 2
  reach = rect(middle - 2, (box.top + box.bottom) / 2, middle + 2, box.bottom)
  if down > 0 and body.isStanding then reach = rect(middle - 2, box.bottom + 1, middle + 2, box.bottom + 3)
  if down > 0 and not body.isStanding then reach.bottom = box.bottom + 2
  pIsClimbing = body.surfaceIn(reach, #ladder) > 0 and (down <> 0 or not body.isStanding)
  if pIsClimbing then pFall = 0
end

on feelGround me
  body = sprite(spriteNum)
  if pFall < 0 and body.isBlocked(#top) then pFall = 0
  pAirFrames = pAirFrames + 1
  if pFall < 0 or not (body.isStanding or pIsClimbing) then exit
  pFall = 0
  pAirFrames = 0
  pAirJumps = pJumps - 1
end

on considerJumping me, down
  body = sprite(spriteNum)
  if pWish > 0 and down > 0 and body.isStanding then
    box = body.hitRect
    underfoot = rect(box.left, box.bottom, box.right, box.bottom + 2)
    if body.surfaceIn(underfoot, #wall) = 0 and body.surfaceIn(underfoot, #platform) > 0 then
      pDropFrames = 7
      pWish = 0
    end if
  end if
  if pWish > 0 then me.jump()
  -- Letting go on the way up makes it a hop.
  if pIsJumping and pIsVariable and pFall < 0 and not controlHeld(pJump) then
    pFall = pFall * 0.45
    pIsJumping = FALSE
  end if
end

on jump me
  if pJumpHeight = 0 or (pAirFrames > pCoyoteFrames and pAirJumps <= 0) then exit
  if pAirFrames > pCoyoteFrames then pAirJumps = pAirJumps - 1
  me.launch(pJumpHeight)
  pIsJumping = pWish > 0
  pWish = 0
  if ilk(pSound, #member) then sound(7).playOver(pSound)
end

on launch me, height
  pFall = -sqrt(2.0 * pGravity * height)
  pAirFrames = 1000
  pIsJumping = FALSE
  pIsClimbing = FALSE
end

on jumpsWith me, key
  return key = "up" or key = "space"
end

-- In a scene with nothing to stand on yet, the bottom is a floor.
on edges me
  world = the worldRect
  if voidP(pHasGround) then
    box = sprite(spriteNum).hitRect
    pHasGround = sprite(spriteNum).surfaceIn(rect(box.left, box.top, box.right, world.bottom), #ground) > 0
  end if
  if pBottom = #aPit or (pBottom = #automatic and pHasGround) then return [#left, #right]
  return [#left, #right, #bottom]
end

-- Only a change is passed on, so that another behavior can play an animation in between.
on showPose me, across, down
  body = sprite(spriteNum)
  if pFlips and across <> 0 then body.flipH = across < 0
  pose = "idle"
  if across <> 0 then pose = "run"
  if pAirFrames > 1 then pose = ["fall", "jump"][1 + (pFall < 0)]
  if pIsClimbing then pose = ["hang", "climb"][1 + (down <> 0)]
  if pose = pPose then exit
  pPose = pose
  second = ["run": "walk", "fall": "jump", "hang": "climb"].getaProp(pose)
  body.chooseAnimation(pose, string(second), "idle", "stand")
end

on caught me
  sprite(spriteNum).walks = FALSE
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
  settings[#pSpeed] = [#comment: "Pixels per frame:", #format: #float, #default: 6.0, \
    #range: [#min: 1, #max: 20, #increment: 0.5]]
  settings[#pRunUpFrames] = [#comment: "Frames to full speed:", #format: #integer, #default: 4, \
    #range: [#min: 1, #max: 30], #help: "It takes as long to stop. Many feel like ice."]
  settings[#pJumpHeight] = [#comment: "Jump height:", #format: #integer, #default: 110, #range: [#min: 0, #max: 400], \
    #help: "In pixels."]
  settings[#pGravity] = [#comment: "Gravity:", #format: #float, #default: 1.4, \
    #range: [#min: 0.1, #max: 4, #increment: 0.1], #help: "How much faster it falls each frame."]
  settings[#pJumps] = [#comment: "Jumps in a row:", #format: #integer, #default: 1, #range: [#min: 1, #max: 5], \
    #help: "2 is a double jump."]
  settings[#pIsVariable] = [#comment: "A tap is a hop:", #format: #boolean, #default: TRUE, \
    #help: "The longer Jump is held, the higher it goes."]
  settings[#pCoyoteFrames] = [#comment: "Late jump frames:", #format: #integer, #default: 4, \
    #range: [#min: 0, #max: 15], #help: "It can still jump this long after running off a ledge."]
  settings[#pBufferFrames] = [#comment: "Early jump frames:", #format: #integer, #default: 5, \
    #range: [#min: 0, #max: 15], #help: "A press this long before it lands still counts."]
  settings[#pClimbSpeed] = [#comment: "Climbing speed:", #format: #float, #default: 3.0, \
    #range: [#min: 0, #max: 10, #increment: 0.5], #help: "On ladders. At 0 it cannot climb."]
  settings[#pBottom] = [#comment: "The world's bottom is:", #format: #symbol, #default: #automatic, \
    #range: [#automatic, #aPit, #aFloor], \
    #help: "Automatic makes it a pit if the sprite begins over something solid."]
  settings[#pFlips] = [#comment: "Face the way it goes:", #format: #boolean, #default: TRUE, \
    #help: "Mirrors the picture while it goes left. Draw it facing right."]
  settings[#pSound] = [#comment: "Sound:", #format: #sound, #default: "jump", #help: "Played as it jumps."]
  settings[#pLeft] = [#comment: "Left control:", #format: #control, #default: "Left"]
  settings[#pRight] = [#comment: "Right control:", #format: #control, #default: "Right"]
  settings[#pUp] = [#comment: "Up control:", #format: #control, #default: "Up"]
  settings[#pDown] = [#comment: "Down control:", #format: #control, #default: "Down"]
  settings[#pJump] = [#comment: "Jump control:", #format: #control, #default: "Jump"]
  return settings
end

on getProblem me
  if spritesWith(#limitTrip).count = 0 then exit
  return [#text: "An older Solid in this scene does not stop it. Choose Modify > Update Behaviors from Library."]
end

on getDropHints me
  return [#hold: TRUE, #suits: ["Hero", #filmLoop]]
end

on getBehaviorTooltip me
  return "Makes the hero of a platform game."
end

on getBehaviorDescription me
  return "The player runs, jumps and climbs ladders with keys, a game pad or a touch screen. It stands on tile " & \
    "maps and on what is Solid, and Down with Jump drops through a platform. A clip plays its animations " & \
    "idle, run, jump, fall and climb by itself. From a pit it comes back at the latest Checkpoint."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot move. Drop Platformer on a sprite, such as the hero."
end
