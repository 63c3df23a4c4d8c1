-- Keeps the hero in view.
-- Answers: zoomTo, resetGame. Sends: isPlayer.

property spriteNum
property pHero, pZoneWidth, pZoneHeight, pEaseFrames, pAxes, pZoom, pLimits, pLimitSprite
property pAim, pMiddle  -- where it wants to be, and where it is; VOID until it has begun
property pScale         -- that it is zooming to, or VOID
property pPlayer

on beginSprite me
  if pZoom <> 100 then sprite(spriteNum).scalePercent = 10000.0 / pZoom
end

on parametersChanged me
  me.zoomTo(pZoom)
  the worldRect = VOID
end

on endSprite me
  the worldRect = VOID
end

on zoomTo me, percent
  pScale = 10000.0 / max(percent, 1)
end

on resetGame me
  pMiddle = VOID
end

-- By now the hero has moved, so the view never lags a frame behind.
on prepareFrame me
  camera = sprite(spriteNum)
  share = 1.0 / (1 + pEaseFrames)
  if not voidP(pScale) then camera.scalePercent = camera.scalePercent + (pScale - camera.scalePercent) * share
  if abs(pScale - camera.scalePercent) < 0.1 then camera.scalePercent = pScale
  if pLimits = #aSprite and pLimitSprite > 0 then the worldRect = sprite(pLimitSprite).rect
  if me.hero() = 0 then exit
  box = sprite(me.target()).hitRect
  spot = point(box.left + box.right, box.top + box.bottom) / 2
  if pAxes = #leftAndRight then spot.locV = camera.locV
  if pAxes = #upAndDown then spot.locH = camera.locH

  -- A hero that has come back somewhere far off is shown at once.
  if not voidP(pMiddle) then
    if abs(spot.locH - pMiddle.locH) > camera.rect.width or abs(spot.locV - pMiddle.locV) > camera.rect.height then pMiddle = VOID
  end if
  if voidP(pMiddle) then pAim = spot
  pAim = me.withinLimits(point(me.near(pAim.locH, spot.locH, pZoneWidth / 2), me.near(pAim.locV, spot.locV, pZoneHeight / 2)))
  if voidP(pMiddle) then pMiddle = pAim
  pMiddle = me.withinLimits(pMiddle + (pAim - pMiddle) * share)
  camera.exactLoc = pMiddle
end

-- The hero, or the first sprite of it that shows.
on target me
  if not sprite(me.hero()).visible then
    repeat with other in sprite(me.hero()).clones
      if sprite(other).visible then return other
    end repeat
  end if
  return me.hero()
end

on near me, number, middle, slack
  return min(max(number, middle - slack), middle + slack)
end

on withinLimits me, place
  if pLimits = #nothing then return place
  world = the worldRect
  view = sprite(spriteNum).hitRect
  return point(me.near(place.locH, (world.left + world.right) / 2.0, max(world.width - view.width, 0) / 2.0), \
    me.near(place.locV, (world.top + world.bottom) / 2.0, max(world.height - view.height, 0) / 2.0))
end

-- The chosen sprite, or else the one that the player steers, or 0.
on hero me
  if pHero > 0 then return pHero
  if sprite(pPlayer + 0).memberNum > 0 and pPlayer > 0 then return pPlayer
  players = spritesWith(#isPlayer)
  players.add(0)
  pPlayer = players[1]
  return pPlayer
end

on getPropertyDescriptionList me
  settings = [:]
  settings[#pHero] = [#comment: "Follows:", #format: #player, #default: 0]
  settings[#pZoneWidth] = [#comment: "Dead zone width:", #format: #integer, #default: 60, \
    #range: [#min: 0, #max: 600], #help: "The hero can move this far about the middle before the camera does."]
  settings[#pZoneHeight] = [#comment: "Dead zone height:", #format: #integer, #default: 100, \
    #range: [#min: 0, #max: 600]]
  settings[#pEaseFrames] = [#comment: "Easing:", #format: #integer, #default: 5, #range: [#min: 0, #max: 30], \
    #help: "About how many frames it trails by. At 0 it keeps up exactly."]
  settings[#pAxes] = [#comment: "Moves:", #format: #symbol, #default: #everyWay, \
    #range: [#everyWay, #leftAndRight, #upAndDown]]
  settings[#pZoom] = [#comment: "Zoom:", #format: #integer, #default: 100, #range: [#min: 25, #max: 400], \
    #help: "In percent."]
  settings[#pLimits] = [#comment: "Stays within:", #format: #symbol, #default: #theScene, \
    #range: [#theScene, #aSprite, #nothing], \
    #help: "The scene is the Stage with its tile maps, solids and backgrounds."]
  settings[#pLimitSprite] = [#comment: "That sprite:", #format: #sprite, #default: 0, \
    #showWhen: [#pLimits: #aSprite], #required: TRUE]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #sprite: [#shows: #camera, #name: "Camera"], #suits: [#camera]]
end

on getBehaviorTooltip me
  return "Makes the view follow the hero through a large world."
end

on getBehaviorDescription me
  return "The camera keeps the hero near the middle of the Stage, smoothly, and never looks past the edges of the " & \
    "scene. Dropped on anything else, it brings a camera of its own."
end

on isOKToAttach me, spriteType, channel
  if spriteType <> #graphic then return FALSE
  return sprite(channel).member.type = #camera
end

on getRefusalReason me, spriteType, channel
  return "Camera Follow moves a camera. Choose Insert > Camera, and drop it on that."
end
