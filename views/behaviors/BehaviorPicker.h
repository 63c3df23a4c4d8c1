#pragma once

#include "views/behaviors/Suggestions.h"
#include "views/common/SearchPopup.h"

namespace footlight::views {

class Document;

/// Lists the behaviors for the first selected span, or else for the playhead's frame, with the likely ones first.
class BehaviorPicker : public SearchPopup {
    Q_OBJECT

public:
    /// Pops up at that place on the screen.
    BehaviorPicker(Document& document, runtime::MediaSource& media, QPoint place, QWidget* window);

signals:
    void chosen(const footlight::views::DragData& data);
    /// For a new behavior, from menus or typed.
    void rulesChosen();
    void scriptChosen();

private:
    void showMatches() override;
    void runCurrent() override;

    std::vector<BehaviorOffer> m_offers;
};

} // namespace footlight::views
