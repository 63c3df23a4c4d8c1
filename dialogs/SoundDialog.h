#pragma once

#include "dialogs/CueDialog.h"

class QLabel;
class QListWidget;
class QSpinBox;

namespace footlight::media {
class MediaCache;
}

namespace footlight::dialogs {

/// Puts a sound of the cast in one of the two sound channels at a frame, or changes the one that is there.
class SoundDialog : public CueDialog {
    Q_OBJECT

public:
    /// It starts on `channel`, or else on the first that is free at the frame.
    SoundDialog(views::Document& document, media::MediaCache& media, Frame frame, std::optional<Channel> channel,
                QWidget* parent);

private:
    Result<movie::Movie> edited() const override;
    const movie::Member* chosenSound() const;
    void showChannel(Channel channel);
    void showSound();

    media::MediaCache& m_media;
    QListWidget* m_sounds;
    QSpinBox* m_length;
    QLabel* m_note;
};

} // namespace footlight::dialogs
