package collision.lesson4;

import static collision.kit.testing.Vectors.tipsWithin;
import static org.assertj.core.api.Assertions.assertThat;

import collision.kit.testing.LessonTest;
import collision.shapes.Circle;
import collision.shapes.Rect;
import collision.shapes.Vector2;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/**
 * Run any one of these from your IDE, with a breakpoint in your code. Add your own too.
 *
 * <p>These tests were generated from PushOutLesson.java, in the kit.
 */
@LessonTest
@DisplayName("Lesson 4: push out")
class PushOutTest {
  @Nested
  @DisplayName("Step 1: Left and right")
  class Step1 {
    @Test
    @DisplayName("1.1 Sunk into the left side")
    void sunkIntoTheLeftSide() {
      Circle circle = new Circle(80, 140, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-10, 0));
    }

    @Test
    @DisplayName("1.2 On the left, with a gap")
    void onTheLeftWithAGap() {
      Circle circle = new Circle(50, 140, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("1.3 Sunk into the right side")
    void sunkIntoTheRightSide() {
      Circle circle = new Circle(225, 130, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(25, 0));
    }

    @Test
    @DisplayName("1.4 On the right, with a gap")
    void onTheRightWithAGap() {
      Circle circle = new Circle(260, 130, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("1.5 Just touching the left side")
    void justTouchingTheLeftSide() {
      Circle circle = new Circle(70, 140, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("1.6 A sliver over the right side")
    void aSliverOverTheRightSide() {
      Circle circle = new Circle(249.75, 140, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0.25, 0));
    }

    @Test
    @DisplayName("1.7 A circle to one side, overlapping")
    void aCircleToOneSideOverlapping() {
      Circle circle = new Circle(-108.5, 7.25, 62);
      Rect rect = new Rect(-302.5, -0.75, 180, 128);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(48, 0));
    }

    @Test
    @DisplayName("1.8 A circle to one side, with a gap")
    void aCircleToOneSideWithAGap() {
      Circle circle = new Circle(250, -38.75, 34);
      Rect rect = new Rect(79, -149.75, 107, 125);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("1.9 A circle to one side, with a gap")
    void aCircleToOneSideWithAGap2() {
      Circle circle = new Circle(-106, 198, 75);
      Rect rect = new Rect(-243, 150, 49, 128);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("1.10 A circle to one side, overlapping")
    void aCircleToOneSideOverlapping2() {
      Circle circle = new Circle(-137.5, 299, 18);
      Rect rect = new Rect(-294.5, 242, 144, 64);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(5, 0));
    }

    @Test
    @DisplayName("1.11 A circle to one side, with a gap")
    void aCircleToOneSideWithAGap3() {
      Circle circle = new Circle(-12, -10, 25);
      Rect rect = new Rect(-204, -27, 160, 125);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("1.12 A circle to one side, overlapping")
    void aCircleToOneSideOverlapping3() {
      Circle circle = new Circle(46, 270.25, 41);
      Rect rect = new Rect(63, 206.25, 84, 84);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-24, 0));
    }

    @Test
    @DisplayName("1.13 A circle to one side, overlapping")
    void aCircleToOneSideOverlapping4() {
      Circle circle = new Circle(78.5, 285.25, 19);
      Rect rect = new Rect(88.5, 255.25, 140, 51);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-9, 0));
    }

    @Test
    @DisplayName("1.14 A circle to one side, overlapping")
    void aCircleToOneSideOverlapping5() {
      Circle circle = new Circle(189, 53, 77);
      Rect rect = new Rect(244, -123, 174, 178);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-22, 0));
    }

    @Test
    @DisplayName("1.15 A circle to one side, overlapping")
    void aCircleToOneSideOverlapping6() {
      Circle circle = new Circle(99.5, 272, 44);
      Rect rect = new Rect(15.5, 231, 73, 91);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(33, 0));
    }

    @Test
    @DisplayName("1.16 A circle to one side, with a gap")
    void aCircleToOneSideWithAGap4() {
      Circle circle = new Circle(94, 70.25, 37);
      Rect rect = new Rect(-106, -10.75, 113, 138);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("1.17 A circle to one side, with a gap")
    void aCircleToOneSideWithAGap5() {
      Circle circle = new Circle(385, -123.75, 15);
      Rect rect = new Rect(222, -157.75, 113, 141);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("1.18 A circle to one side, with a gap")
    void aCircleToOneSideWithAGap6() {
      Circle circle = new Circle(136, 49, 38);
      Rect rect = new Rect(182, 18, 137, 84);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }
  }

  @Nested
  @DisplayName("Step 2: Above and below")
  class Step2 {
    @Test
    @DisplayName("2.1 Sunk into the top")
    void sunkIntoTheTop() {
      Circle circle = new Circle(160, 80, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, -10));
    }

    @Test
    @DisplayName("2.2 Above, with a gap")
    void aboveWithAGap() {
      Circle circle = new Circle(160, 50, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("2.3 Sunk into the bottom")
    void sunkIntoTheBottom() {
      Circle circle = new Circle(120, 188, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 22));
    }

    @Test
    @DisplayName("2.4 Below, with a gap")
    void belowWithAGap() {
      Circle circle = new Circle(150, 220, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("2.5 Resting on top")
    void restingOnTop() {
      Circle circle = new Circle(160, 70, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("2.6 A circle above or below, overlapping")
    void aCircleAboveOrBelowOverlapping() {
      Circle circle = new Circle(420, 98, 27);
      Rect rect = new Rect(380, 113, 88, 176);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, -12));
    }

    @Test
    @DisplayName("2.7 A circle above or below, with a gap")
    void aCircleAboveOrBelowWithAGap() {
      Circle circle = new Circle(15, 71, 71);
      Rect rect = new Rect(-34, -87, 112, 38);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("2.8 A circle above or below, with a gap")
    void aCircleAboveOrBelowWithAGap2() {
      Circle circle = new Circle(-19, 36, 52);
      Rect rect = new Rect(-59, -227, 71, 165);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("2.9 A circle above or below, overlapping")
    void aCircleAboveOrBelowOverlapping2() {
      Circle circle = new Circle(377, 238.25, 41);
      Rect rect = new Rect(350, 49.25, 76, 170);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 22));
    }

    @Test
    @DisplayName("2.10 A circle above or below, with a gap")
    void aCircleAboveOrBelowWithAGap3() {
      Circle circle = new Circle(277, -85.75, 15);
      Rect rect = new Rect(252, -195.75, 167, 67);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("2.11 A circle above or below, overlapping")
    void aCircleAboveOrBelowOverlapping3() {
      Circle circle = new Circle(338, 49, 78);
      Rect rect = new Rect(322, 115, 83, 73);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, -12));
    }

    @Test
    @DisplayName("2.12 A circle above or below, overlapping")
    void aCircleAboveOrBelowOverlapping4() {
      Circle circle = new Circle(-102, 210, 80);
      Rect rect = new Rect(-139, 275, 47, 122);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, -15));
    }

    @Test
    @DisplayName("2.13 A circle above or below, with a gap")
    void aCircleAboveOrBelowWithAGap4() {
      Circle circle = new Circle(-97.5, 471, 61);
      Rect rect = new Rect(-146.5, 282, 90, 96);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("2.14 A circle above or below, with a gap")
    void aCircleAboveOrBelowWithAGap5() {
      Circle circle = new Circle(193, 32.25, 32);
      Rect rect = new Rect(141, -145.75, 115, 135);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("2.15 A circle above or below, overlapping")
    void aCircleAboveOrBelowOverlapping5() {
      Circle circle = new Circle(-36, -189, 36);
      Rect rect = new Rect(-74, -251, 148, 60);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 34));
    }

    @Test
    @DisplayName("2.16 A circle above or below, overlapping")
    void aCircleAboveOrBelowOverlapping6() {
      Circle circle = new Circle(62, 202, 58);
      Rect rect = new Rect(-19, 252, 122, 78);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, -8));
    }

    @Test
    @DisplayName("2.17 A circle above or below, with a gap")
    void aCircleAboveOrBelowWithAGap6() {
      Circle circle = new Circle(317, -80, 58);
      Rect rect = new Rect(199, 1, 174, 89);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }
  }

  @Nested
  @DisplayName("Step 3: Off a corner")
  class Step3 {
    @Test
    @DisplayName("3.1 Over the top-left corner")
    void overTheTopLeftCorner() {
      Circle circle = new Circle(82, 76, 50);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-12, -16));
    }

    @Test
    @DisplayName("3.2 Over the top-right corner")
    void overTheTopRightCorner() {
      Circle circle = new Circle(244, 82, 40);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(8, -6));
    }

    @Test
    @DisplayName("3.3 Over the bottom-left corner")
    void overTheBottomLeftCorner() {
      Circle circle = new Circle(88, 189, 40);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-20, 15));
    }

    @Test
    @DisplayName("3.4 Over the bottom-right corner")
    void overTheBottomRightCorner() {
      Circle circle = new Circle(230, 204, 39);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(5, 12));
    }

    @Test
    @DisplayName("3.5 Off a corner, with a gap")
    void offACornerWithAGap() {
      Circle circle = new Circle(60, 60, 50);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("3.6 Just touching a corner")
    void justTouchingACorner() {
      Circle circle = new Circle(250, 220, 50);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("3.7 A tiny circle over a corner")
    void aTinyCircleOverACorner() {
      Circle circle = new Circle(0.125, 0, 0.9375);
      Rect rect = new Rect(0.5, 0.5, 0.75, 0.5);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-0.1875, -0.25));
    }

    @Test
    @DisplayName("3.8 A circle near a corner, overlapping")
    void aCircleNearACornerOverlapping() {
      Circle circle = new Circle(119, 275.25, 88);
      Rect rect = new Rect(9, 347.25, 80, 47);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(3.846154, -9.230769));
    }

    @Test
    @DisplayName("3.9 A circle near a corner, with a gap")
    void aCircleNearACornerWithAGap() {
      Circle circle = new Circle(-164.5, 170, 50);
      Rect rect = new Rect(-122.5, 210, 63, 101);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("3.10 A circle near a corner, overlapping")
    void aCircleNearACornerOverlapping2() {
      Circle circle = new Circle(80.5, 179.25, 118);
      Rect rect = new Rect(-126.5, 96.25, 135, 53);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(36.923077, 15.384615));
    }

    @Test
    @DisplayName("3.11 A circle near a corner, with a gap")
    void aCircleNearACornerWithAGap2() {
      Circle circle = new Circle(142.5, 379.25, 59);
      Rect rect = new Rect(-86.5, 254.25, 177, 86);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("3.12 A circle near a corner, overlapping")
    void aCircleNearACornerOverlapping3() {
      Circle circle = new Circle(-198, -190, 80);
      Rect rect = new Rect(-158, -148, 83, 102);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-15.172414, -15.931034));
    }

    @Test
    @DisplayName("3.13 A circle near a corner, with a gap")
    void aCircleNearACornerWithAGap3() {
      Circle circle = new Circle(-166.5, -3, 15);
      Rect rect = new Rect(-237.5, 12, 63, 50);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("3.14 A circle near a corner, overlapping")
    void aCircleNearACornerOverlapping4() {
      Circle circle = new Circle(11, -87, 63);
      Rect rect = new Rect(35, -280, 53, 148);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-5.647059, 10.588235));
    }

    @Test
    @DisplayName("3.15 A circle near a corner, with a gap")
    void aCircleNearACornerWithAGap4() {
      Circle circle = new Circle(-73.5, 154, 48);
      Rect rect = new Rect(-28.5, -12, 123, 142);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("3.16 A circle near a corner, just touching")
    void aCircleNearACornerJustTouching() {
      Circle circle = new Circle(-133, 135, 26);
      Rect rect = new Rect(-109, 145, 174, 72);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("3.17 A circle near a corner, overlapping")
    void aCircleNearACornerOverlapping5() {
      Circle circle = new Circle(175.5, 123.25, 79);
      Rect rect = new Rect(-16.5, 150.25, 156, 146);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(27.2, -20.4));
    }

    @Test
    @DisplayName("3.18 A circle near a corner, overlapping")
    void aCircleNearACornerOverlapping6() {
      Circle circle = new Circle(-83.5, 350, 77);
      Rect rect = new Rect(-226.5, 187, 87, 121);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(5.6, 4.2));
    }

    @Test
    @DisplayName("3.19 A circle near a corner, with a gap")
    void aCircleNearACornerWithAGap5() {
      Circle circle = new Circle(19, -117.75, 23);
      Rect rect = new Rect(-95, -107.75, 90, 164);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }
  }

  @Nested
  @DisplayName("Step 4: The centre inside")
  class Step4 {
    @Test
    @DisplayName("4.1 Inside, near the left side")
    void insideNearTheLeftSide() {
      Circle circle = new Circle(110, 140, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-40, 0));
    }

    @Test
    @DisplayName("4.2 Inside, near the right side")
    void insideNearTheRightSide() {
      Circle circle = new Circle(205, 145, 20);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(35, 0));
    }

    @Test
    @DisplayName("4.3 Inside, near the top")
    void insideNearTheTop() {
      Circle circle = new Circle(150, 112, 20);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, -32));
    }

    @Test
    @DisplayName("4.4 Inside, near the bottom")
    void insideNearTheBottom() {
      Circle circle = new Circle(170, 175, 20);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 25));
    }

    @Test
    @DisplayName("4.5 Left of the middle, but nearest to the top")
    void leftOfTheMiddleButNearestToTheTop() {
      Circle circle = new Circle(125, 115, 10);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, -25));
    }

    @Test
    @DisplayName("4.6 The centre exactly on the left side")
    void theCentreExactlyOnTheLeftSide() {
      Circle circle = new Circle(100, 140, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-30, 0));
    }

    @Test
    @DisplayName("4.7 The centre exactly on the bottom")
    void theCentreExactlyOnTheBottom() {
      Circle circle = new Circle(150, 180, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 30));
    }

    @Test
    @DisplayName("4.8 The rectangle inside the circle")
    void theRectangleInsideTheCircle() {
      Circle circle = new Circle(165, 130, 100);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, -130));
    }

    @Test
    @DisplayName("4.9 Dead centre, where up and down are as short")
    void deadCentreWhereUpAndDownAreAsShort() {
      Circle circle = new Circle(160, 140, 20);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isIn(new Vector2(0, -60), new Vector2(0, 60));
    }

    @Test
    @DisplayName("4.10 Just touching the bottom")
    void justTouchingTheBottom() {
      Circle circle = new Circle(160, 210, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("4.11 A circle outside, with a gap")
    void aCircleOutsideWithAGap() {
      Circle circle = new Circle(334.5, -127.75, 38);
      Rect rect = new Rect(168.5, -173.75, 68, 89);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("4.12 The centre inside")
    void theCentreInside() {
      Circle circle = new Circle(63, 161, 50);
      Rect rect = new Rect(12, 44, 86, 134);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 67));
    }

    @Test
    @DisplayName("4.13 The centre inside, as near to two sides")
    void theCentreInsideAsNearToTwoSides() {
      Circle circle = new Circle(271, 208.25, 42);
      Rect rect = new Rect(262, 199.25, 179, 135);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isIn(new Vector2(-51, 0), new Vector2(0, -51));
    }

    @Test
    @DisplayName("4.14 The centre inside")
    void theCentreInside2() {
      Circle circle = new Circle(230, 79, 29);
      Rect rect = new Rect(216, -32, 50, 148);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-43, 0));
    }

    @Test
    @DisplayName("4.15 The centre inside")
    void theCentreInside3() {
      Circle circle = new Circle(124.5, 171.25, 21);
      Rect rect = new Rect(59.5, 59.25, 134, 174);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 83));
    }

    @Test
    @DisplayName("4.16 A circle outside, just touching")
    void aCircleOutsideJustTouching() {
      Circle circle = new Circle(439.5, 270, 54);
      Rect rect = new Rect(243.5, 259, 142, 79);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("4.17 A circle outside, with a gap")
    void aCircleOutsideWithAGap2() {
      Circle circle = new Circle(-166, 222, 56);
      Rect rect = new Rect(-199, 301, 112, 107);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("4.18 A circle outside, with a gap")
    void aCircleOutsideWithAGap3() {
      Circle circle = new Circle(-250, -62, 65);
      Rect rect = new Rect(-173, -112, 159, 129);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("4.19 The centre inside")
    void theCentreInside4() {
      Circle circle = new Circle(21.5, 358.25, 54);
      Rect rect = new Rect(-45.5, 332.25, 174, 93);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, -80));
    }

    @Test
    @DisplayName("4.20 A circle outside, with a gap")
    void aCircleOutsideWithAGap4() {
      Circle circle = new Circle(-52, -89, 23);
      Rect rect = new Rect(-71, -294, 79, 148);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("4.21 A circle outside, with a gap")
    void aCircleOutsideWithAGap5() {
      Circle circle = new Circle(244, -27, 57);
      Rect rect = new Rect(191, 57, 58, 74);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("4.22 The centre inside")
    void theCentreInside5() {
      Circle circle = new Circle(-185, 33.25, 20);
      Rect rect = new Rect(-301, -12.75, 143, 101);
      assertThat(PushOut.pushOut(circle, rect))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(47, 0));
    }
  }
}
