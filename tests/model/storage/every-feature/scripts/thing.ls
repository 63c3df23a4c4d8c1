on new me
  return me
end
