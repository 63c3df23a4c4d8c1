#include "views/form/NumberEditors.h"

#include "views/common/PanelParts.h"
#include "views/form/NumberBox.h"
#include "views/form/VaryPopup.h"

#include <QGridLayout>
#include <QLabel>
#include <QSettings>
#include <QSlider>
#include <QToolButton>

#include <climits>
#include <cmath>

namespace footlight::views {

namespace {

/// Wider ranges move by more than one step at each position of the slider.
constexpr double maxSliderPositions = 10'000;

int sliderPositions(const PropertySpec::Range& range, double step)
{
    return static_cast<int>(std::clamp(std::ceil((range.max - range.min) / step - 1e-9), 0.0, maxSliderPositions));
}

double sliderStride(const PropertySpec::Range& range, double step)
{
    return std::max(step, (range.max - range.min) / maxSliderPositions);
}

PropertySpec withRisingRange(PropertySpec spec)
{
    if (spec.range && spec.range->min > spec.range->max)
        std::swap(spec.range->min, spec.range->max);
    return spec;
}

} // namespace

NumberEditor::NumberEditor(const PropertySpec& spec, FormContext context, QWidget* parent)
    : PropertyEditor(withRisingRange(spec), context, parent)
{
    if (spec.range)
        addSlider();
    m_box = new NumberBox(this);
    addControl(m_box, m_slider ? 0 : 1);
    setFocusProxy(m_box);
    connect(m_box, &NumberBox::typed, this, &NumberEditor::noteTyping);
    connect(m_box, &NumberBox::editingFinished, this, &NumberEditor::finishTyping);
    connect(m_box, &NumberBox::stepped, this, &NumberEditor::stepBy);
    m_vary = iconButton(QStringLiteral("vary"), tr("Vary across the selection…"), {}, this);
    addControl(m_vary, 0, tr("Vary"));
    connect(m_vary, &QToolButton::clicked, this, &NumberEditor::askVariation);
}

void NumberEditor::askVariation()
{
    const auto numberOf = [](const Literal& value) { return value.number().value_or(0); };
    const auto [least, most] = std::ranges::minmax_element(values(), {}, numberOf);
    auto* popup = new VaryPopup({numberOf(*least), numberOf(*most)}, this);
    connect(popup, &VaryPopup::chosen, this, [this](const Variation& variation) {
        enter(allowed(variation.numbers(values().size(), spec().kind != PropertyKind::Float)));
    });
    popup->popup(m_vary->mapToGlobal(QPoint(m_vary->width() - popup->sizeHint().width(), m_vary->height())));
}

void NumberEditor::addSlider()
{
    const PropertySpec::Range range = *spec().range;
    m_slider = new QSlider(Qt::Horizontal, this);
    m_slider->setRange(0, sliderPositions(range, step()));
    m_slider->setPageStep(std::max(m_slider->maximum() / 10, 1));
    addControl(m_slider, 1, tr("Slider"));
    connect(m_slider, &QSlider::valueChanged, this, [this, range](int position) {
        enter(forEveryItem(allowed(range.min + position * sliderStride(range, step()))));
    });
}

void NumberEditor::display()
{
    const std::optional<double> number = commonValue() ? commonValue()->number() : std::nullopt;
    m_box->showNumber(number, number ? QString() : standInText());
    m_vary->setVisible(values().size() > 1);
    if (!m_slider)
        return;
    const PropertySpec::Range range = *spec().range;
    const double position = (number.value_or(range.min) - range.min) / sliderStride(range, step());
    const QSignalBlocker blocker(m_slider);
    const bool isAtEnd = number && *number >= range.max;
    m_slider->setValue(isAtEnd ? m_slider->maximum() : toCoordinate(position));
}

Result<Values> NumberEditor::typedValues() const
{
    const auto numbers = m_box->typedNumbers(values().size(), spec().kind != PropertyKind::Float);
    if (!numbers)
        return numbers.error();
    return allowed(*numbers);
}

void NumberEditor::stepBy(int steps)
{
    finishTyping();
    Values stepped;
    for (const Literal& value : values())
        stepped.push_back(allowed(value.number().value_or(0) + steps * step()));
    enter(stepped);
}

double NumberEditor::step() const
{
    const std::optional<PropertySpec::Range>& range = spec().range;
    const bool isFloat = spec().kind == PropertyKind::Float;
    if (range && range->step > 0)
        return isFloat ? range->step : std::max(std::round(range->step), 1.0);
    if (!isFloat || !range || range->max <= range->min)
        return 1;
    // The power of ten that cuts the range into 50 to 500 parts.
    return std::pow(10, std::floor(std::log10((range->max - range->min) / 50)));
}

Literal NumberEditor::allowed(double number) const
{
    if (spec().range)
        number = std::clamp(number, spec().range->min, spec().range->max);
    // Through text, so that three steps of 0.1 are stored as 0.3.
    if (spec().kind == PropertyKind::Float)
        return {QString::number(number, 'g', 12).toDouble()};
    const double least = spec().kind == PropertyKind::Frame ? 1 : INT_MIN;
    return {static_cast<int>(std::clamp<double>(std::round(number), least, INT_MAX))};
}

Values NumberEditor::allowed(const std::vector<double>& numbers) const
{
    Values found;
    for (const double number : numbers)
        found.push_back(allowed(number));
    return found;
}

CoordinatesEditor::CoordinatesEditor(const PropertySpec& spec, FormContext context, QWidget* parent)
    : PropertyEditor(spec, context, parent)
{
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    row()->addLayout(grid);
    for (const QString& name : partNames()) {
        const int part = static_cast<int>(m_boxes.size());
        auto* initial = new QLabel(name.left(1), this);
        initial->setForegroundRole(QPalette::PlaceholderText);
        initial->setAlignment(Qt::AlignCenter);
        initial->setMinimumWidth(fontMetrics().horizontalAdvance(u'W'));
        auto* box = new NumberBox(this);
        box->setButtonSymbols(NumberBox::NoButtons);
        adopt(box, name);
        grid->addWidget(initial, part / 2, part % 2 * 2);
        grid->addWidget(box, part / 2, part % 2 * 2 + 1);
        grid->setColumnStretch(part % 2 * 2 + 1, 1);
        connect(box, &NumberBox::typed, this, &CoordinatesEditor::noteTyping);
        connect(box, &NumberBox::editingFinished, this, &CoordinatesEditor::finishTyping);
        connect(box, &NumberBox::stepped, this, [this, part](int steps) { stepBy(part, steps); });
        m_boxes.push_back(box);
    }
    if (spec.format == proportionalSizeFormat) {
        const QString setting = QStringLiteral("inspector/locksProportions");
        m_lock
            = iconButton(QStringLiteral("link"), tr("Keep the proportions"), QStringLiteral("lockProportions"), this);
        m_lock->setIconSize({14, 14});
        m_lock->setFocusPolicy(Qt::NoFocus);
        m_lock->setCheckable(true);
        m_lock->setChecked(QSettings().value(setting, true).toBool());
        connect(m_lock, &QToolButton::toggled, this, [setting](bool locks) { QSettings().setValue(setting, locks); });
        row()->addWidget(m_lock);
    }
}

QStringList CoordinatesEditor::partNames() const
{
    if (spec().kind == PropertyKind::Rect)
        return {tr("Left"), tr("Top"), tr("Right"), tr("Bottom")};
    return spec().format == sizeFormat || spec().format == proportionalSizeFormat
               ? QStringList{tr("Width"), tr("Height")}
               : QStringList{tr("X"), tr("Y")};
}

void CoordinatesEditor::display()
{
    for (std::size_t part = 0; part < m_boxes.size(); ++part) {
        const auto differ = [part](const Literal& first, const Literal& second) {
            return partsOf(first)[part] != partsOf(second)[part];
        };
        const bool agree = !values().empty() && std::ranges::adjacent_find(values(), differ) == values().end();
        m_boxes[part]->showNumber(agree ? std::optional(partsOf(values().front())[part]) : std::nullopt, tr("Mixed"));
    }
}

Result<Values> CoordinatesEditor::typedValues() const
{
    Values typed = values();
    for (std::size_t part = 0; part < m_boxes.size(); ++part) {
        if (!m_boxes[part]->isEdited())
            continue;
        const auto numbers = m_boxes[part]->typedNumbers(typed.size(), true);
        if (!numbers)
            return numbers.error();
        for (std::size_t item = 0; item < typed.size(); ++item)
            typed[item] = withPart(typed[item], part, (*numbers)[item]);
    }
    return typed;
}

void CoordinatesEditor::stepBy(std::size_t part, int steps)
{
    finishTyping();
    Values stepped;
    for (const Literal& value : values())
        stepped.push_back(withPart(value, part, partsOf(value)[part] + steps));
    enter(stepped);
}

CoordinatesEditor::Parts CoordinatesEditor::partsOf(const Literal& value)
{
    if (const auto* rect = value.as<RectF>())
        return {rect->left, rect->top, rect->right, rect->bottom};
    const auto* point = value.as<PointF>();
    return point ? Parts{point->x, point->y} : Parts{};
}

Literal CoordinatesEditor::withPart(const Literal& value, std::size_t part, double number) const
{
    Parts parts = partsOf(value);
    const double before = std::exchange(parts[part], std::clamp<double>(number, -maxCoordinate, maxCoordinate));
    if (m_lock && m_lock->isChecked() && before > 0 && number > 0)
        parts[1 - part] = std::clamp<double>(std::round(parts[1 - part] * parts[part] / before), 1, maxCoordinate);
    if (spec().kind == PropertyKind::Rect)
        return {RectF{parts[0], parts[1], parts[2], parts[3]}};
    return {PointF{parts[0], parts[1]}};
}

} // namespace footlight::views
