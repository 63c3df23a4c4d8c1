-- Rides on the tip of a tongue, and hides while the tongue is in.
-- Answers: tipMoved, tipReturned.

property spriteNum

on beginSprite me
  sprite(spriteNum).visible = FALSE
end

-- Being hidden belongs to the channel, so it would pass to the next sprite there.
on endSprite me
  sprite(spriteNum).visible = TRUE
end

on tipMoved me, tip
  sprite(spriteNum).loc = tip
  sprite(spriteNum).visible = TRUE
end

on tipReturned me
  sprite(spriteNum).visible = FALSE
end


on getDropHints me
  return [#sprite: [#shows: "Tongue Tip"], #suits: ["Tip"]]
end

on getBehaviorTooltip me
  return "Puts a picture on the tip of the tongue."
end

on getBehaviorDescription me
  return "Keeps this sprite on the tip of a line that has Tongue Lash, and hides it between lashes. Try it on the " & \
    "Library's Tongue Tip picture."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Follow Tongue Tip moves a sprite. Drop it on the picture that should ride on the tongue."
end
