on startMovie
  updateStag -- error: There is no handler named “updateStag”. Did you mean “updateStage”?
end
