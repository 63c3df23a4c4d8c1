-- Makes a sprite go by slower or faster than the world, and repeats it.

property spriteNum
property pAcross, pDown, pRepeats

on beginSprite me
  sprite(spriteNum).scrollRate = point(pAcross, pDown) / 100.0
  sprite(spriteNum).repeatsAcross = pRepeats = #across or pRepeats = #everyWay
  sprite(spriteNum).repeatsDown = pRepeats = #down or pRepeats = #everyWay
end

on parametersChanged me
  me.beginSprite()
end

on endSprite me
  sprite(spriteNum).scrollRate = point(1, 1)
  sprite(spriteNum).repeatsAcross = FALSE
  sprite(spriteNum).repeatsDown = FALSE
end

on getPropertyDescriptionList me
  settings = [:]
  settings[#pAcross] = [#comment: "Pace across:", #format: #integer, #default: 40, #range: [#min: 0, #max: 200], \
    #help: "In percent of the world's. Less looks further away, and more looks nearer."]
  settings[#pDown] = [#comment: "Pace up and down:", #format: #integer, #default: 40, #range: [#min: 0, #max: 200]]
  settings[#pRepeats] = [#comment: "Repeats:", #format: #symbol, #default: #across, \
    #range: [#across, #down, #everyWay, #never]]
  return settings
end

on getDropHints me
  return [#suits: ["Far Hills", "Near Woods", "Cloud"]]
end

on getBehaviorTooltip me
  return "Makes a distant background that scrolls slowly and repeats."
end

on getBehaviorDescription me
  return "As the camera moves, this sprite goes by at a pace of its own, which gives the scene depth. It can " & \
    "repeat without end. Place it as it should look while the camera is on the Stage's own rectangle. A tile " & \
    "map at a pace of its own is only scenery."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame does not scroll. Drop Scroll Layer on a sprite, such as far hills."
end
