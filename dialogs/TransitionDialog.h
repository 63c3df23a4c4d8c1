#pragma once

#include "dialogs/CueDialog.h"

class QListWidget;
class QRadioButton;

namespace footlight::media {
class MediaCache;
}

namespace footlight::dialogs {

class SliderRow;
class TransitionPreview;

/// Chooses a transition, with a preview.
class TransitionDialog : public CueDialog {
    Q_OBJECT

public:
    /// For one cell of the transition channel. Other cells that share its member stay as they are.
    TransitionDialog(views::Document& document, media::MediaCache& media, Frame frame, QWidget* parent);
    /// For a transition member, wherever it is used.
    TransitionDialog(views::Document& document, media::MediaCache& media, const movie::Member& member, QWidget* parent);

private:
    TransitionDialog(views::Document& document, QWidget* parent);

    Result<movie::Movie> edited() const override;
    movie::Transition chosen() const;
    void layOut(const movie::Transition& transition, std::optional<Frame> frame, media::MediaCache& media);
    QLayout* makeLists(int type);
    QLayout* makeSettings(const movie::Transition& transition);
    void showCategory(int row);
    void showChoice();

    MemberId m_member; ///< None when a cell is being edited.
    QListWidget* m_effects = nullptr;
    SliderRow* m_duration = nullptr;
    SliderRow* m_chunkSize = nullptr;
    QRadioButton* m_changedArea = nullptr;
    TransitionPreview* m_preview = nullptr;
};

} // namespace footlight::dialogs
