-- Shows one of four pictures, chosen by where the pointer is as seen from this sprite.

property spriteNum
property pUpLeft, pUpRight, pDownRight, pDownLeft

on exitFrame me
  gaze = the mouseLoc - sprite(spriteNum).loc

  -- V grows downward, so a negative locV means that the pointer is above.
  if gaze.locV < 0 then
    if gaze.locH < 0 then
      me.showPicture(pUpLeft)
    else
      me.showPicture(pUpRight)
    end if
  else if gaze.locH < 0 then
    me.showPicture(pDownLeft)
  else
    me.showPicture(pDownRight)
  end if
end

on showPicture me, choice
  if ilk(choice, #member) then sprite(spriteNum).member = choice
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pUpLeft] = me.pictureSetting("Up and left:", "Eye Left")
  settings[#pUpRight] = me.pictureSetting("Up and right:", "Eye Up")
  settings[#pDownRight] = me.pictureSetting("Down and right:", "Eye Right")
  settings[#pDownLeft] = me.pictureSetting("Down and left:", "Eye Down")
  return settings
end

-- Offers the Library's eye when the cast has it, and otherwise the picture that the sprite already shows.
on pictureSetting me, caption, eyeName
  choice = eyeName
  if the number of member eyeName < 1 then choice = sprite(the currentSpriteNum).member
  return [#comment: caption, #format: #bitmap, #default: choice, #help: "Shown while the pointer is this way."]
end

on getDropHints me
  hints = [#hold: TRUE, #sprite: [#shows: "Eye Left"], #suits: ["Eye"]]
  eyes = ["Eye Left", "Eye Up", "Eye Right", "Eye Down"]
  hints[#pictures] = eyes
  -- An eye of your own has no use for them.
  if the currentSpriteNum < 1 then return hints
  own = sprite(the currentSpriteNum).member
  if own.type = #bitmap and eyes.getPos(own.name) = 0 then hints[#pictures] = []
  return hints
end

on getBehaviorTooltip me
  return "Makes an eye look toward the pointer."
end

on getBehaviorDescription me
  return "Swaps between four pictures so that the sprite seems to watch the pointer. Each eye decides for itself, " & \
    "so two eyes cross when the pointer is between them. On one of the Library's Eye pictures, it brings " & \
    "the other three."
end

on isOKToAttach me, spriteType, channel
  if spriteType <> #graphic then return FALSE
  return sprite(channel).member.type = #bitmap
end

on getRefusalReason me, spriteType, channel
  return "Watch Mouse swaps pictures. Drop it on a picture, such as an eye."
end
