#include "dialogs/SoundDialog.h"

#include "model/media/MediaCache.h"
#include "model/movie/score/CueEdits.h"
#include "views/common/MemberLooks.h"
#include "views/common/PanelParts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>

#include <cmath>

namespace footlight::dialogs {

SoundDialog::SoundDialog(views::Document& document, media::MediaCache& media, Frame frame,
                         std::optional<Channel> channel, QWidget* parent)
    : CueDialog(document, {tr("Sound"), tr("Set Sound"), tr("Remove Sound")}, parent)
    , m_media(media)
    , m_sounds(new QListWidget(this))
    , m_length(new QSpinBox(this))
    , m_note(views::noteLabel(QStringLiteral("dialogNote"), this))
{
    setObjectName(QStringLiteral("soundDialog"));
    const bool onlySecondIsFree
        = movie().score().spanAt(sound1Channel, frame) && !movie().score().spanAt(sound2Channel, frame);
    setCell({channel.value_or(onlySecondIsFree ? sound2Channel : sound1Channel), frame});

    auto* channels = new QComboBox(this);
    channels->setObjectName(QStringLiteral("channel"));
    channels->addItems({tr("Sound 1"), tr("Sound 2")});
    channels->setCurrentIndex(cell().channel - sound1Channel);
    setTabOrder(m_sounds, channels);
    setTabOrder(channels, m_length);
    m_sounds->setObjectName(QStringLiteral("sounds"));
    m_sounds->setAccessibleName(tr("Sounds"));
    for (const movie::Member* member : movie().members()) {
        if (member->as<movie::Sound>()) {
            auto* item
                = new QListWidgetItem(views::kindIcon(*member), views::memberTitle(movie(), member->id), m_sounds);
            item->setData(Qt::UserRole, member->id.value);
        }
    }
    m_sounds->setCurrentRow(0);
    m_length->setObjectName(QStringLiteral("length"));
    m_length->setRange(1, movie::maxFrame);

    auto* form = new QFormLayout;
    form->addRow(tr("&Sound"), m_sounds);
    form->addRow(tr("&Channel"), channels);
    form->addRow(tr("&Frames"), m_length);
    form->addRow(m_note);
    setBody(form);
    showChannel(cell().channel);
    m_sounds->setFocus();

    connect(channels, &QComboBox::currentIndexChanged, this, [this](int index) { showChannel(sound1Channel + index); });
    connect(m_sounds, &QListWidget::currentRowChanged, this, &SoundDialog::showSound);
    connect(m_sounds, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
}

const movie::Member* SoundDialog::chosenSound() const
{
    const QListWidgetItem* item = m_sounds->currentItem();
    return item ? movie().member({item->data(Qt::UserRole).toUInt()}) : nullptr;
}

void SoundDialog::showChannel(Channel channel)
{
    setCell({channel, cell().frame});
    setHeading(tr("Sound in %1").arg(framesOfCell()));
    if (const movie::Span* span = movie().score().spanAt(channel, cell().frame)) {
        for (int row = 0; row < m_sounds->count(); ++row) {
            if (m_sounds->item(row)->data(Qt::UserRole).toUInt() == span->memberAt(span->start).value)
                m_sounds->setCurrentRow(row);
        }
    }
    showSound();
}

void SoundDialog::showSound()
{
    const movie::Member* sound = chosenSound();
    setAcceptable(sound != nullptr);
    m_length->setEnabled(sound != nullptr);
    if (!sound) {
        m_note->setText(tr("The cast has no sounds. Import one, or drag one from the Library."));
        return;
    }
    const movie::Span* span = movie().score().spanAt(cell().channel, cell().frame);
    const int tempo = movie().tempoAt(span ? span->start : cell().frame);
    const auto samples = m_media.samples(*sound);
    const double seconds = samples ? static_cast<double>(samples->frameCount()) / samples->rate : 0;
    const int frames = static_cast<int>(std::ceil(seconds * tempo));
    m_length->setValue(span && span->memberAt(span->start) == sound->id ? span->length() : frames);
    m_note->setText(
        samples ? tr("It lasts %L1 seconds, which is %2 frames at this tempo.").arg(seconds, 0, 'f', 1).arg(frames)
                : tr("It cannot be played: %1.").arg(m_media.problem(*sound).value_or("").c_str()));
}

Result<movie::Movie> SoundDialog::edited() const
{
    const movie::Member* sound = chosenSound();
    return movie::setSoundCue(movie(), cell(), sound ? sound->id : MemberId{}, m_length->value());
}

} // namespace footlight::dialogs
