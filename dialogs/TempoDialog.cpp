#include "dialogs/TempoDialog.h"

#include "dialogs/SliderRow.h"
#include "model/movie/score/CueEdits.h"
#include "views/common/PanelParts.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>
#include <QRadioButton>

namespace footlight::dialogs {

TempoDialog::TempoDialog(views::Document& document, Frame frame, QWidget* parent)
    : CueDialog(document, {tr("Tempo"), tr("Set Tempo"), tr("Remove Tempo")}, parent)
    , m_kinds(new QButtonGroup(this))
{
    using Kind = movie::TempoCue::Kind;
    setObjectName(QStringLiteral("tempoDialog"));
    setCell({tempoChannel, frame});
    setHeading(tr("Tempo in %1").arg(framesOfCell()));
    const movie::Span* span = movie().score().spanAt(tempoChannel, frame);
    const movie::TempoCue cue = span ? span->tempo : movie::TempoCue{.rate = movie().tempoAt(frame)};

    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(8);
    grid->setColumnStretch(1, 1);
    const auto addKind = [&](Kind kind, const char* name, const QString& text, SliderRow* amount = nullptr) {
        const int row = static_cast<int>(kind);
        auto* button = new QRadioButton(text, this);
        button->setObjectName(name);
        button->setChecked(cue.kind == kind);
        m_kinds->addButton(button, row);
        grid->addWidget(button, row, 0, 1, amount ? 1 : 2);
        if (amount) {
            grid->addWidget(amount, row, 1);
            setTabOrder(button, amount);
            connect(amount, &SliderRow::changed, button, [button] { button->setChecked(true); });
        }
        if (cue.kind == kind)
            (amount ? static_cast<QWidget*>(amount) : button)->setFocus(Qt::TabFocusReason);
    };
    m_rate = new SliderRow({"rate", tr("Frames a second"), tr("frames/s"), 1, 120, movie::maxTempo}, cue.rate, this);
    addKind(Kind::Rate, "setRate", tr("&Play at"), m_rate);
    m_delay = new SliderRow({"delay", tr("Seconds to wait"), tr("seconds"), 0, 10, movie::maxDelay / 1000.0, 0.1},
                            cue.delay / 1000.0, this);
    addKind(Kind::Delay, "waitSeconds", tr("&Wait"), m_delay);
    addKind(Kind::WaitForInput, "waitForInput", tr("Wait for a click or a &key"));
    addKind(Kind::WaitForSound1, "waitForSound1", tr("Wait for the end of sound &1"));
    addKind(Kind::WaitForSound2, "waitForSound2", tr("Wait for the end of sound &2"));

    QLabel* note = views::noteLabel(QStringLiteral("dialogNote"), this);
    note->setText(tr("A rate lasts until the next one. It does not change the speed of sounds or transitions."));
    grid->addWidget(note, grid->rowCount(), 0, 1, 2);
    grid->setRowStretch(grid->rowCount(), 1);
    setBody(grid);
}

Result<movie::Movie> TempoDialog::edited() const
{
    return movie::setTempoCue(movie(), cell().frame,
                              {.kind = static_cast<movie::TempoCue::Kind>(m_kinds->checkedId()),
                               .rate = qRound(m_rate->value()),
                               .delay = qRound(m_delay->value() * 1000)});
}

} // namespace footlight::dialogs
